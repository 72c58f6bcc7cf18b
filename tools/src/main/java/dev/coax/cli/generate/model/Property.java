package dev.coax.cli.generate.model;

import org.jspecify.annotations.Nullable;

/**
 * A key of an object, or a column.
 *
 * @param name its name in Java, from {@link Names#properties}
 * @param wireName the key, or the name of the column, exactly
 * @param mayBeAbsent whether an object may lack the key; never so for a column
 * @param isId whether it is the message's own id, or a part of that
 * @param doc plain text for its Javadoc, which the writer escapes
 */
public record Property(
        String name,
        String wireName,
        Shape shape,
        boolean mayBeNull,
        boolean mayBeAbsent,
        boolean isId,
        @Nullable Link link,
        String doc) {

    /** One that always has a value, and is neither an id nor a link. */
    public static Property of(String name, String wireName, Shape shape) {
        return new Property(name, wireName, shape, false, false, false, null, "");
    }

    public Property nullable(boolean mayBeNull) {
        return new Property(name, wireName, shape, mayBeNull, mayBeAbsent, isId, link, doc);
    }

    public Property optional(boolean mayBeAbsent) {
        return new Property(name, wireName, shape, mayBeNull, mayBeAbsent, isId, link, doc);
    }

    public Property id(boolean isId) {
        return new Property(name, wireName, shape, mayBeNull, mayBeAbsent, isId, link, doc);
    }

    public Property linked(@Nullable Link link) {
        return new Property(name, wireName, shape, mayBeNull, mayBeAbsent, isId, link, doc);
    }

    public Property documented(String doc) {
        return new Property(name, wireName, shape, mayBeNull, mayBeAbsent, isId, link, doc);
    }

    /**
     * Says that a property holds the id of another message.
     *
     * @param isCertain whether a foreign key says so; if not, names or values only suggest it
     * @param key what the parts of a composite link share, such as {@code seat}; empty for a link of one part
     */
    public record Link(String message, boolean isCertain, String key) {
        public static Link suggested(String message) {
            return new Link(message, false, "");
        }
    }
}
