package dev.coax.processor.model.plan;

import org.jspecify.annotations.Nullable;

/**
 * What {@code @Field} says about the spelling and zone of a scalar.
 *
 * @param clockChange {@code EARLIER} or {@code LATER}, or {@code null} where a skipped or repeated time is a problem
 */
public record ScalarOptions(
        @Nullable String format,
        @Nullable String zone,
        @Nullable String clockChange) {
    public static final ScalarOptions NONE = new ScalarOptions(null, null, null);

    public boolean isEmpty() {
        return format == null && zone == null && clockChange == null;
    }
}
