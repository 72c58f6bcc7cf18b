package dev.coax.cli.generate.java;

import dev.coax.cli.generate.model.Property;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.PropertyNamingStrategy;

/** How most keys of an object are spelled, so that only the others need a {@code @JsonProperty}. */
record KeyStyle(@Nullable PropertyNamingStrategy strategy) {
    /** The style that takes the fewest annotations, its own included. */
    static KeyStyle of(List<Property> properties) {
        var plain = new KeyStyle(null);
        if (properties.stream().allMatch(plain::spells)) {
            return plain;
        }
        return Stream.of(
                        plain,
                        new KeyStyle(PropertyNamingStrategies.SNAKE_CASE),
                        new KeyStyle(PropertyNamingStrategies.UPPER_CAMEL_CASE),
                        new KeyStyle(PropertyNamingStrategies.KEBAB_CASE),
                        new KeyStyle(PropertyNamingStrategies.UPPER_SNAKE_CASE))
                .min(Comparator.comparingLong(style -> (style.strategy == null ? 0 : 1)
                        + properties.stream().filter(it -> !style.spells(it)).count()))
                .orElseThrow();
    }

    boolean spells(Property property) {
        var key = strategy == null ? property.name() : strategy.nameForField(null, null, property.name());
        return key.equals(property.wireName());
    }
}
