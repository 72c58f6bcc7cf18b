package dev.coax.processor.search;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Shapes;
import dev.coax.processor.search.edge.Shortest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The work on one pair: what the rules need, and what they find wrong. */
public final class Attempt {
    private final Search search;
    private final Pair pair;
    private final List<Failure> failures = new ArrayList<>();
    private final Shapes shapes;
    private @Nullable Flows flows;

    public Attempt(Search search, Pair pair) {
        this.search = search;
        this.pair = pair;
        this.shapes = search.shapes(pair.scope().packageName());
    }

    public Search search() {
        return search;
    }

    public Types types() {
        return search.types();
    }

    public Shapes shapes() {
        return shapes;
    }

    /** How to make a type here. A map gets its keys only once its source is known. */
    public Creation creation(Type type) {
        if (Dictionaries.isWritten(types(), type)) {
            return Dictionaries.creation(
                    types(), type, List.of(), Site.of(pair.scope().home()));
        }
        return (type instanceof Type.Declared declared ? Factories.find(this, declared) : Optional.<Creation>empty())
                .orElseGet(() -> shapes().creation(type));
    }

    public Pair pair() {
        return pair;
    }

    public Type source() {
        return pair.source();
    }

    public Type target() {
        return pair.target();
    }

    public Hints hints() {
        return pair.hints();
    }

    public boolean isFree(Type from, Type to) {
        return search.subtyping().isFree(from, to);
    }

    public List<Failure> failures() {
        return List.copyOf(failures);
    }

    /** Records a failure that leaves the rest of the pair worth planning. */
    public void report(Failure failure) {
        failures.add(failure);
    }

    /** Decides the pair with a failure. */
    public Optional<Route> fail(Failure failure) {
        report(failure);
        return Optional.of(new Route.None());
    }

    /** Decides the pair by a search for chains, if that found anything. */
    public Optional<Route> follow(Shortest shortest) {
        return switch (shortest) {
            case Shortest.One one -> Optional.of(chain(one.steps()));
            case Shortest.Two two ->
                ambiguous(Step.describe(source(), two.steps()), Step.describe(source(), two.second()));
            case Shortest.TooMany _ ->
                fail(Failure.ofRoute(Code.ENDLESS_TYPES, "Gave up the search", "name the function with @Field(via = …)")
                        .because("generic functions lead to more than " + Shortest.MOST_STATES + " types"));
            case Shortest.None _ -> Optional.empty();
        };
    }

    /** These steps, then a copy if they give a collection that is the source's own or whose elements are required. */
    public Route chain(List<Step> steps) {
        Step last = steps.getLast();
        boolean unchecked = !(last instanceof Step.Convert)
                && types().isContainer(target())
                && (last instanceof Step.Read
                        || target().parts().stream()
                                .flatMap(Type::everyPart)
                                .anyMatch(part -> !part.isPrimitive() && part.nullness() == Nullness.NON_NULL));
        Stream<Step> check = unchecked
                ? Stream.of(new Step.Convert(pair.nested(last.result(), target(), Hints.NONE)))
                : Stream.empty();
        return new Route.Chain(Stream.concat(steps.stream(), check).toList());
    }

    public Optional<Route> ambiguous(String first, String second) {
        return fail(Failure.ofRoute(Code.AMBIGUOUS_ROUTE, "Two routes fit equally", "remove one of them")
                .because(first, second)
                .withOption("via = …"));
    }

    /** The flow of a value inside this pair. */
    public Flow flow(Type from, Type to, Hints hints) {
        if (flows == null) {
            flows = new Flows(this);
        }
        return flows.of(from, to, hints, null);
    }
}
