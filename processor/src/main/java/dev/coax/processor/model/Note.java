package dev.coax.processor.model;

import org.jspecify.annotations.Nullable;

/** What one use of a class says beyond its type arguments and nullness. */
public sealed interface Note {
    /** The type is written without its arguments, where wildcards in their place would make another type. */
    record Raw(int arity) implements Note {}

    /**
     * The XML element that a {@code JAXBElement} property stands for.
     *
     * @param name null if the property takes elements of several names
     */
    record XmlElement(String namespace, @Nullable String name, Name scope) implements Note {}

    /** The XML Schema type of a calendar property, such as {@code date}. */
    record XmlType(String name) implements Note {}
}
