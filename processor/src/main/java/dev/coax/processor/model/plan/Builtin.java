package dev.coax.processor.model.plan;

/** The steps into and out of other libraries' value types. Each may throw if the value has no counterpart. */
public enum Builtin {
    /** {@code getValue()}, of a {@code JAXBElement} or a protobuf wrapper. */
    VALUE,
    UNSIGNED_VALUE,
    BYTES,
    TIMESTAMP_TO_INSTANT,
    MESSAGE_TO_DURATION,
    TO_WRAPPER,
    TO_UNSIGNED_WRAPPER,
    TO_BYTE_STRING,
    TO_TIMESTAMP,
    TO_DURATION_MESSAGE,
    /** The {@code JAXBElement} that the result's note names. */
    TO_ELEMENT,
    /** The same from another element's value, keeping whether that is nil. */
    RENAME_ELEMENT,
    CALENDAR_TEXT,
    /** A calendar as ISO 8601. The option is the zone, if there is one. */
    CALENDAR_ISO,
    /** A calendar from XML's text, checked against the result's note. */
    TEXT_TO_CALENDAR,
    ISO_TO_CALENDAR,
    /** An {@code xs:duration} as text, a {@code Duration} or a {@code Period}. */
    FROM_XML_DURATION,
    TO_XML_DURATION,
    /** One of Guava's immutable collections. The option is the method that copies. */
    IMMUTABLE_COPY
}
