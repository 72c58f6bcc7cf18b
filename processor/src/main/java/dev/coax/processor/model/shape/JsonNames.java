package dev.coax.processor.model.shape;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that Jackson's annotations give to properties and enum constants. */
public final class JsonNames {
    private static final String PROPERTY = "com.fasterxml.jackson.annotation.JsonProperty";

    private JsonNames() {}

    /** The name that these annotations give, if they give one. */
    public static @Nullable String in(Marks marks) {
        for (Mark mark : marks.all()) {
            if (mark instanceof Mark.Foreign foreign
                    && (foreign.is("JsonProperty") || foreign.is("JsonGetter") || foreign.is("JsonSetter"))) {
                String name = foreign.text("value").orElse("");
                if (!name.isEmpty()) {
                    return name;
                }
            }
        }
        return null;
    }

    /** The name without what Java's names cannot hold between their words. */
    public static String fold(String name) {
        return Spelling.fold(name.replace("-", "").replace(".", "").replace(" ", ""));
    }

    /** A property's annotations, with the name that its class's {@code @JsonNaming} gives it unless it has its own. */
    static Marks named(String property, Marks own, Marks ofClass) {
        Mark.Foreign naming = ofClass.foreign("JsonNaming").orElse(null);
        if (naming == null || in(own) != null) {
            return own;
        }
        String strategy = naming.text("value").orElse("");
        String snake = property.replaceAll("(?<=[^\\p{Lu}_])(?=\\p{Lu})", "_").toLowerCase(Locale.ROOT);
        String name = switch (strategy.substring(strategy.lastIndexOf('.') + 1)) {
            case "SnakeCaseStrategy" -> snake;
            case "UpperSnakeCaseStrategy" -> snake.toUpperCase(Locale.ROOT);
            case "KebabCaseStrategy" -> snake.replace('_', '-');
            case "LowerDotCaseStrategy" -> snake.replace('_', '.');
            case "LowerCaseStrategy" -> property.toLowerCase(Locale.ROOT);
            case "UpperCamelCaseStrategy" -> Spelling.capitalize(property);
            default -> property;
        };
        return own.and(new Marks(List.of(new Mark.Foreign(PROPERTY, Map.of("value", List.of(name))))));
    }
}
