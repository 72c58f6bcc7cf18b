package dev.coax.migrate;

import java.util.Locale;

/** What a run found or did about one record. */
public enum Result {
    /** It is new in the target. */
    CREATED(false),
    /** Its change was written. */
    UPDATED(false),
    /** The target already agrees. */
    UNCHANGED(false),
    /** The source no longer has it, and it was removed from the target. */
    DELETED(false),
    /** The source no longer has it, and the target still does. */
    GONE(false),
    /** It is bad, the target refused it, or it depends on such a record. */
    REJECTED(true),
    /** It may or may not have been written. */
    IN_DOUBT(true),
    /** It has changed on both sides of a sync. */
    CONFLICT(true),
    /** Verification did not find it in the target. */
    MISSING(true),
    /** Verification found other values in the target. */
    DIFFERENT(true),
    /** Verification found a record in the target that stands for none of the source. */
    EXTRA(false);

    private final boolean isFailure;

    Result(boolean isFailure) {
        this.isFailure = isFailure;
    }

    /** Whether a record of the source is not in the target as it should be. */
    public boolean isFailure() {
        return isFailure;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
