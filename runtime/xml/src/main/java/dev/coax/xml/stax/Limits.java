package dev.coax.xml.stax;

/** What is refused, on reading and on writing alike. */
public final class Limits {
    /** The most elements inside each other. */
    public static final int DEPTH = 200;

    /** The most bytes of one text, tag or comment. */
    public static final int SIZE = 32 << 20;

    /** The most problems that are gathered before the rest of a message is given up. */
    public static final int PROBLEMS = 1_000;

    /** The most different prefixes. Aalto searches through all that it has met. */
    static final int PREFIXES = 10_000;

    public static final String TOO_DEEP = "Elements are nested more than " + DEPTH + " deep";
    public static final String TOO_LONG = "One text or tag is longer than " + (SIZE >> 20) + " MiB";

    private Limits() {}
}
