package dev.coax.infer;

/** What a string may be, beyond text. A string has at most one format. */
public enum TextFormat {
    /** A day that exists: {@code 2024-01-31}. */
    DATE,

    /** A time with seconds and a zone, as RFC 3339 has it: {@code 2024-01-31T10:15:30Z}, or with {@code +01:00}. */
    INSTANT,

    /** A time with seconds and no zone: {@code 2024-01-31T10:15:30}. */
    LOCAL_DATE_TIME,

    /** Five groups of hexadecimal digits, in either case. */
    UUID,

    /** An {@code http} or {@code https} address with nothing left to escape. A template with braces is not one. */
    URL
}
