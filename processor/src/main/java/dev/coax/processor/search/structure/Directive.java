package dev.coax.processor.search.structure;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.ScalarOptions;
import dev.coax.processor.model.shape.Property;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one {@code @Field} says of one property of the target, in this direction.
 *
 * @param target the path of that property, from the object that is being built
 * @param from the path to read, from the source, if the annotation names one
 */
public record Directive(List<String> target, @Nullable List<Property> from, Mark.Field field, Side side) {
    /** Where the annotation stands. */
    public enum Side {
        GOAL,
        TARGET,
        SOURCE,
        /** On the source's type, for a property that only the target has. */
        SOURCE_TYPE,
        /** Anywhere, but its path is wrong and has been reported. */
        BROKEN
    }

    public static Directive ofResult(Mark.Field field) {
        return new Directive(List.of(), null, field, Side.GOAL);
    }

    /** This directive, as the object one level down sees it. */
    Directive below() {
        return new Directive(target.subList(1, target.size()), from, field, side);
    }

    /** What an option means in this direction. */
    @Nullable
    String get(String option) {
        if (option.equals("via") && side == Side.TARGET && field.has("back")) {
            return field.get("back");
        }
        return option.equals("constant") && side == Side.SOURCE ? null : field.get(option);
    }

    static Optional<Directive> giving(String option, List<Directive> directives) {
        for (Directive directive : directives) {
            if (directive.get(option) != null) {
                return Optional.of(directive);
            }
        }
        return Optional.empty();
    }

    private static @Nullable String first(String option, List<Directive> directives) {
        return giving(option, directives)
                .map(directive -> directive.get(option))
                .orElse(null);
    }

    /** What the directives say together. The earlier one wins. */
    public static Hints hints(List<Directive> directives, List<Name> places) {
        if (directives.isEmpty()) {
            return Hints.NONE;
        }
        Optional<Directive> via = giving("via", directives);
        Site site = Stream.of("via", "format", "zone", "clockChange", "orElse")
                .flatMap(option -> giving(option, directives).stream())
                .map(directive -> directive.field.site())
                .findFirst()
                .orElse(null);
        return new Hints(
                new ScalarOptions(
                        first("format", directives), first("zone", directives), first("clockChange", directives)),
                via.map(d -> new Hints.Via(Objects.requireNonNull(d.get("via")), places, d.use()))
                        .orElse(null),
                first("orElse", directives),
                null,
                Hints.Mode.SEARCH,
                site);
    }

    private Hints.Via.Use use() {
        if (side == Side.GOAL || field.has("back")) {
            return Hints.Via.Use.ONE_WAY;
        }
        return side == Side.TARGET ? Hints.Via.Use.TO_PROPERTY : Hints.Via.Use.FROM_PROPERTY;
    }
}
