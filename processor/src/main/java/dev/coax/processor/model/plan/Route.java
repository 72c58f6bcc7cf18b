package dev.coax.processor.model.plan;

import dev.coax.processor.model.Container;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one pair converts. A route names the pairs that it needs, and does not hold their routes. */
public sealed interface Route {
    /** The pairs that this route needs. */
    default Stream<Pair> pairs() {
        return Stream.empty();
    }

    /** The users' fields, methods and constructors that this route's own code names. */
    default Stream<Member> members() {
        return Stream.empty();
    }

    /** There is none, for a reason that has been recorded. */
    record None() implements Route {}

    /** The source is a target, or boxes or widens to one. */
    record Same() implements Route {}

    /** A built-in conversion. */
    record Scalar(ScalarCall call) implements Route {}

    /** One step after another. */
    record Chain(List<Step> steps) implements Route {
        /** The route that is just another pair's. */
        public static Chain to(Pair pair) {
            return new Chain(List.of(new Step.Convert(pair)));
        }

        @Override
        public Stream<Member> members() {
            return steps.stream()
                    .flatMap(step -> step instanceof Step.Call call
                            ? Stream.of(call.function())
                            : step instanceof Step.Read read
                                    ? Stream.of(read.property().member())
                                    : Stream.empty());
        }

        /** The pair whose route this is, if it is no more than that. */
        public Optional<Pair> delegate() {
            return steps.size() == 1 && steps.getFirst() instanceof Step.Convert only
                    ? Optional.of(only.pair())
                    : Optional.empty();
        }

        @Override
        public Stream<Pair> pairs() {
            return steps.stream().flatMap(s -> s instanceof Step.Convert c ? Stream.of(c.pair()) : Stream.empty());
        }
    }

    /** A single value gives the whole result. */
    record Whole(Value.Flowing value) implements Route {
        @Override
        public Stream<Pair> pairs() {
            return value.pairs();
        }
    }

    /**
     * Element by element.
     *
     * @param made the class to fill; for an array or a stream, the list that gathers its elements
     * @param keepsOrder whether a sorted source's comparator carries over
     */
    record Elements(
            Container from,
            Container to,
            Type.Declared made,
            @Nullable Flow key,
            Flow element,
            boolean keepsOrder) implements Route {
        public Stream<Flow> flows() {
            return Stream.concat(Stream.ofNullable(key), Stream.of(element));
        }

        @Override
        public Stream<Pair> pairs() {
            return flows().flatMap(Flow::pairs);
        }
    }

    /**
     * Each constant of an enum to another's, or to text.
     *
     * @param refusesSome whether some constants have no target, and are a problem
     */
    record Constants(Map<String, String> targets, boolean refusesSome) implements Route {}

    /**
     * Text to the enum constant that it names.
     *
     * @param byFoldedName the names and their constants; where several fold to one, only their spelling tells them apart
     * @param fallback the constant for any other text
     */
    record FromName(
            Map<String, Map<String, String>> byFoldedName,
            @Nullable String fallback) implements Route {}

    /** An enum constant to its name. */
    record ToName() implements Route {}

    /** A sealed type, by the pair for each of its leaves. */
    record Leaves(List<Pair> leaves) implements Route {
        @Override
        public Stream<Pair> pairs() {
            return leaves.stream();
        }
    }

    /**
     * A new or updated object, from the source's properties.
     *
     * @param dropped the paths in the source that reach no property
     * @param related the source's collections that are left to other messages
     */
    record Structure(
            Creation creation,
            List<Assignment> assignments,
            List<String> dropped,
            List<Property> related,
            @Nullable Keys keys,
            @Nullable Updating updating)
            implements Route {
        public Structure(
                Creation creation, List<Assignment> assignments, List<String> dropped, List<Property> related) {
            this(creation, assignments, dropped, related, null, null);
        }

        /** This structure, and those of the objects that are put together inside it. */
        public Stream<Structure> withNested() {
            return Stream.concat(
                    Stream.of(this),
                    values().flatMap(v -> v instanceof Value.Nested nested
                            ? nested.structure().withNested()
                            : Stream.empty()));
        }

        public Stream<Value> values() {
            return assignments.stream().map(Assignment::value);
        }

        /** The assignments, with those of the objects that are put together inside in place of their own. */
        public Stream<Assignment> leaves() {
            return assignments.stream()
                    .flatMap(a -> a.value() instanceof Value.Nested nested
                            ? nested.structure().leaves()
                            : Stream.of(a));
        }

        /** Whether the property is set on the object itself, once that exists. */
        public boolean isSetLate(Assignment assignment) {
            return creation instanceof Creation.Constructed
                    && !assignment.slot().isArgument();
        }

        @Override
        public Stream<Pair> pairs() {
            Stream<Pair> own = values().flatMap(Value::pairs);
            return updating == null ? own : Stream.concat(own, updating.pairs());
        }
    }

    /** The keys that a source which is a map may have. */
    record Keys(List<String> known, boolean othersAllowed) {}

    /** The value for one property. */
    record Assignment(Property slot, Value value) {}
}
