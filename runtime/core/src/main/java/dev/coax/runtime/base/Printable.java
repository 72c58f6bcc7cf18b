package dev.coax.runtime.base;

import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.UUID;

/** Which values messages show. */
public final class Printable {
    private Printable() {}

    /** Whether a message may show the value. Any other's text may be huge, cyclic or hold sensitive properties. */
    public static boolean is(Object value) {
        return value instanceof CharSequence
                || value instanceof Character
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof Enum<?>
                || value instanceof UUID
                || value instanceof TemporalAccessor
                || value instanceof TemporalAmount;
    }
}
