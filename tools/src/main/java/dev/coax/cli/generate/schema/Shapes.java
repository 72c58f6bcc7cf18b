package dev.coax.cli.generate.schema;

import dev.coax.cli.generate.model.English;
import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.Shape;
import dev.coax.cli.generate.model.Shape.Scalar;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Gives a union of schemas the narrowest shape that holds all its values. */
final class Shapes {
    private static final int MAX_DEPTH = 32;
    private static final Typed ANY = new Typed(Scalar.ANY, false);

    private final Choices choices;
    private final BiFunction<List<AllOf>, Hint, Optional<String>> messages;
    private final boolean hidesNull;
    private final Map<List<AllOf>, Typed> known = new HashMap<>();

    /** A shape, and whether null may stand for it. Any JSON includes null already. */
    record Typed(Shape shape, boolean mayBeNull) {}

    /** Words to name a message by, if its schema has no name: its key, and the message that holds it. */
    record Hint(String holder, String words) {
        Hint ofElement(String suffix) {
            var one = English.singular(words);
            var isPlural = !Names.words(one).equals(Names.words(words));
            return new Hint(holder, isPlural ? one : words + " " + suffix);
        }
    }

    /**
     * @param messages gives the message for a union of objects, or nothing if they are maps
     * @param hidesNull whether the document has no way to say that a value may be null
     */
    Shapes(Choices choices, BiFunction<List<AllOf>, Hint, Optional<String>> messages, boolean hidesNull) {
        this.choices = choices;
        this.messages = messages;
        this.hidesNull = hidesNull;
    }

    Typed of(List<AllOf> union, Hint hint) {
        return of(union, hint, 0);
    }

    List<AllOf> alternatives(List<AllOf> union) {
        var alternatives = new LinkedHashSet<AllOf>();
        union.forEach(schema -> alternatives.addAll(choices.alternatives(schema)));
        return List.copyOf(alternatives);
    }

    /** Whether servers send null here although the document cannot say so. */
    boolean mayHideNull(List<AllOf> union) {
        return hidesNull
                && union.stream().allMatch(schema -> schema.having("x-nullable").isEmpty());
    }

    private Typed of(List<AllOf> union, Hint hint, int depth) {
        // An array or a map that holds itself has no Java type, and finds this entry.
        var typed = depth > MAX_DEPTH ? ANY : known.putIfAbsent(union, ANY);
        if (typed == null) {
            typed = find(alternatives(union), hint, depth + 1);
            known.put(union, typed);
        }
        return typed;
    }

    private Typed find(List<AllOf> alternatives, Hint hint, int depth) {
        var kinds = EnumSet.noneOf(Kind.class);
        alternatives.forEach(alternative -> kinds.addAll(alternative.kinds()));
        var mayBeNull = kinds.remove(Kind.NULL);
        var union = mayBeNull
                ? alternatives.stream()
                        .filter(alternative -> !alternative.kinds().equals(Set.of(Kind.NULL)))
                        .toList()
                : alternatives;
        var shape = shape(kinds, union, hint, depth);
        return shape == Scalar.ANY ? ANY : new Typed(shape, mayBeNull);
    }

    private Shape shape(Set<Kind> kinds, List<AllOf> union, Hint hint, int depth) {
        if (kinds.size() != 1) {
            return kinds.equals(Set.of(Kind.INTEGER, Kind.FRACTION)) ? Scalars.number(union) : Scalar.ANY;
        }
        return switch (kinds.iterator().next()) {
            case NULL -> Scalar.ANY;
            case BOOLEAN -> Scalar.BOOLEAN;
            case INTEGER, FRACTION -> Scalars.number(union);
            case STRING -> Scalars.text(union);
            case ARRAY -> {
                var schemas = union.stream().flatMap(array -> array.elements().stream());
                var element = inside(schemas.distinct().toList(), hint.ofElement("item"), depth);
                yield new Shape.ListOf(element.shape(), element.mayBeNull());
            }
            case OBJECT ->
                messages.apply(union, hint).<Shape>map(Shape.Ref::new).orElseGet(() -> map(union, hint, depth));
        };
    }

    private Shape map(List<AllOf> union, Hint hint, int depth) {
        var schemas = union.stream()
                .flatMap(object -> object.describesKeys() ? Stream.of(AllOf.ANYTHING) : object.others().stream());
        var value = inside(schemas.distinct().toList(), hint.ofElement("value"), depth);
        return new Shape.MapOf(value.shape(), value.mayBeNull());
    }

    private Typed inside(List<AllOf> union, Hint hint, int depth) {
        var typed = of(union, hint, depth);
        return !(typed.shape() instanceof Scalar) && mayHideNull(union) ? new Typed(typed.shape(), true) : typed;
    }
}
