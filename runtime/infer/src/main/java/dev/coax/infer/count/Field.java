package dev.coax.infer.count;

import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.SerializedString;

/** The values of one key, and what helps to find it again. */
final class Field extends Tally {
    final String key;

    /** The field that followed this one last time. Most objects repeat the order of the one before. */
    @Nullable
    Field next;

    /** Whether it did so the time before too, which makes it worth a try. */
    boolean isSteady;

    /** The number of the last object that had this key, which shows a key that is given twice. */
    long seenIn;

    private @Nullable SerializedString spelling;

    Field(String key) {
        this.key = key;
    }

    /** The key as bytes, which the parser matches without decoding. */
    SerializedString spelling() {
        if (spelling == null) {
            spelling = new SerializedString(key);
        }
        return spelling;
    }

    @Override
    int ownSize() {
        return 1 + Limits.surcharge(key);
    }
}
