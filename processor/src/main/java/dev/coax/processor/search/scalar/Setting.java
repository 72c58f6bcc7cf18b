package dev.coax.processor.search.scalar;

import dev.coax.processor.model.plan.ScalarCall;
import dev.coax.processor.model.plan.ScalarOptions;
import dev.coax.runtime.scalar.DateStyle;
import dev.coax.runtime.scalar.NumberPattern;
import dev.coax.runtime.scalar.Zone;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An option as the runtime takes it: the object itself, and the constant that makes it again in generated code. */
record Setting(Object value, ScalarCall.Constant constant) {
    /** Throws {@link IllegalArgumentException} if the pattern is unsound. */
    static Setting numberPattern(String pattern) {
        return of(NumberPattern.of(pattern), "NUMBER_PATTERN", pattern);
    }

    /** Throws {@link IllegalArgumentException} if the pattern is unsound. */
    static Setting dateStyle(ScalarOptions options) {
        String pattern = Objects.requireNonNullElse(options.format(), DateStyle.ISO_8601);
        String zone = options.zone();
        String rule = options.clockChange();
        String name = "DATE_STYLE";
        if (zone == null) {
            return of(DateStyle.of(pattern), name, pattern);
        }
        return rule == null
                ? of(DateStyle.of(pattern, zone), name, pattern, zone)
                : of(DateStyle.of(pattern, zone, rule), name, pattern, zone, rule);
    }

    static Setting zone(String zone, @Nullable String rule) {
        return rule == null ? of(Zone.of(zone), "ZONE", zone) : of(Zone.of(zone, rule), "ZONE", zone, rule);
    }

    private static Setting of(Object value, String name, String... arguments) {
        return new Setting(value, new ScalarCall.Constant(value.getClass().getSimpleName(), name, List.of(arguments)));
    }
}
