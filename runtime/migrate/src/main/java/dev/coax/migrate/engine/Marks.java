package dev.coax.migrate.engine;

/** The flags of a journal's entry that last for one run. They lie above those that are stored. */
final class Marks {
    /** This run has taken up the record. */
    static final int SEEN = 1 << 4;
    /** The scan of its type has given it, so a second time is a repeat. */
    static final int SCANNED = 1 << 5;
    /** This run is done with it. */
    static final int SETTLED = 1 << 6;
    /** It was not written as the source has it. */
    static final int FAILED = 1 << 7;
    /** The source was asked for it, and has no such record. */
    static final int ABSENT = 1 << 8;
    /** A record of this run links to it. */
    static final int LINKED = 1 << 9;
    /** It was written with a link empty, and must be written again. */
    static final int PARTIAL = 1 << 10;
    /** This run created it. */
    static final int FRESH = 1 << 11;
    /** It has changed, and may be logged only once the target's files are in place. */
    static final int UNSAVED = 1 << 12;
    /** The other direction of a sync has reported it, or has pretended to write it. */
    static final int COVERED = 1 << 13;
    /** It was reported as in doubt. */
    static final int LISTED = 1 << 14;

    /** The other direction of a sync has written it, or found its twin. */
    static final int PAIRED = 1 << 15;

    private Marks() {}
}
