package dev.coax.processor.model;

/** What a declaration says about {@code null}. */
public enum Nullness {
    UNSPECIFIED,
    NULLABLE,
    NON_NULL
}
