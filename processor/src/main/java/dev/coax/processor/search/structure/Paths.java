package dev.coax.processor.search.structure;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Dictionaries;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Resolves the dotted paths of {@code @Field}. */
public final class Paths {
    private Paths() {}

    static List<String> split(String path) {
        return List.of(path.split("\\.", -1));
    }

    static List<Property> join(List<Property> first, List<Property> second) {
        return first.isEmpty()
                ? second
                : Stream.concat(first.stream(), second.stream()).toList();
    }

    /** The properties that an annotation's {@code value} names. A path that names none is reported. */
    public static Optional<List<Property>> resolve(Attempt attempt, Type start, Mark.Field field) {
        List<Property> path = new ArrayList<>();
        if (field.isWhole()) {
            return Optional.of(path);
        }
        Type type = start;
        for (String name : split(Objects.requireNonNull(field.get("value")))) {
            // In a map that a property holds, size and its like are still methods.
            boolean isMap = Dictionaries.isRead(attempt.types(), type);
            Optional<Property> step = isMap && path.isEmpty()
                    ? Optional.empty()
                    : attempt.shapes().step(type, name);
            if (step.isEmpty() && isMap) {
                step = Optional.of(Dictionaries.read(attempt.types(), type, name, field.site()));
            }
            if (step.isEmpty()) {
                attempt.report(unknown(type, name, attempt.shapes().readable(type), "read", field));
                return Optional.empty();
            }
            path.add(step.get());
            type = Wrapper.read(step.get().type());
        }
        return Optional.of(path);
    }

    static Failure unknown(Type type, String name, List<Property> known, String verb, Mark.Field field) {
        List<String> names = known.stream().map(Property::name).toList();
        String fix = Spelling.nearest(name, names)
                .map(near -> "write '" + near + "'")
                .orElse("name one of its properties or, if this @Field is for another type, say which with of = …");
        return Failure.of(Code.BAD_PATH, type + " has no property '" + name + "' to " + verb, fix)
                .because(names.isEmpty() ? "it has none" : "it has " + Spelling.list(names))
                .at(field.site());
    }

    /** The type at the end of a path. It is nullable if any step after the first {@code present} may be absent. */
    public static Type typeOf(List<Property> path, int present) {
        Type type = path.getLast().type();
        if (path.size() == 1) {
            return type;
        }
        boolean absent = path.subList(Math.min(present, path.size() - 1), path.size() - 1).stream()
                .anyMatch(step -> Wrapper.mayBeAbsent(step.type()));
        return absent ? type.boxed().with(Nullness.NULLABLE) : type.boxed();
    }
}
