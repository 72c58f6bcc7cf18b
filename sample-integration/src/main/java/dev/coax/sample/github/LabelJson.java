package dev.coax.sample.github;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.sample.tracker.Label;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

@Coerces(to = Label.class)
record LabelJson(
        @Identifier long id,
        String name,
        @Field(via = "lowerCase") String color,
        @Field(orElse = "") @Nullable String description) {
    static String lowerCase(String color) {
        return color.toLowerCase(Locale.ROOT);
    }
}
