package dev.coax.processor.model.plan;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.shape.Property;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the value for one property comes from. */
public sealed interface Value {
    /** The flows that carry it. */
    Stream<Flow> flows();

    /** The paths that it reads in the source. */
    default Stream<List<Property>> paths() {
        return Stream.empty();
    }

    default Stream<Pair> pairs() {
        return flows().flatMap(Flow::pairs);
    }

    /** Whether it starts from the {@code Links} rather than from the source. */
    default boolean asksLinks() {
        return this instanceof Related || this instanceof Owner;
    }

    /** A value with one flow into its property. */
    sealed interface Flowing extends Value {
        Flow flow();

        @Override
        default Stream<Flow> flows() {
            return Stream.of(flow());
        }

        @Override
        default Stream<Pair> pairs() {
            return flow().pairs();
        }
    }

    /** A value that starts from the parts of an id, each read as text. */
    sealed interface FromId extends Flowing {
        List<Read> id();

        @Override
        default Stream<Flow> flows() {
            return Stream.concat(id().stream().map(Read::flow), Stream.of(flow()));
        }

        @Override
        default Stream<Pair> pairs() {
            return flows().flatMap(Flow::pairs);
        }

        @Override
        default Stream<List<Property>> paths() {
            return id().stream().map(Read::path);
        }
    }

    /** A path in the source. The empty path is the source itself. */
    record Read(List<Property> path, Flow flow) implements Flowing {
        @Override
        public Stream<List<Property>> paths() {
            return Stream.of(path);
        }
    }

    /**
     * Text from an annotation, or an empty container.
     *
     * @param known the boolean, character, number or name of the enum constant that the text was found to be
     */
    record Literal(String text, @Nullable Object known, Flow flow) implements Flowing {}

    /** The object that a composite link points at. */
    record Composite(List<Read> id, Flow flow) implements FromId {}

    /** A collection that the other side's link, or a join table, holds for the message with this id. */
    record Related(List<Read> id, Name owner, String property, Name element, Flow flow) implements FromId {}

    /** The id of the object whose collection holds the source. */
    record Owner(Name owner, String link, Flow flow) implements Flowing {}

    /**
     * An object that is put together from several of the source's values.
     *
     * @param absentWithout if there are any, and all these paths are absent, so is the object
     */
    record Nested(Route.Structure structure, List<List<Property>> absentWithout) implements Value {
        @Override
        public Stream<Flow> flows() {
            return structure.values().flatMap(Value::flows);
        }

        @Override
        public Stream<List<Property>> paths() {
            return structure.values().flatMap(Value::paths);
        }

        @Override
        public Stream<Pair> pairs() {
            return structure.pairs();
        }
    }

    /** No value: on purpose, or for a reason that has been reported. */
    enum None implements Value {
        IGNORED,
        NEW_ID,
        /** An update leaves it as it is. */
        KEPT,
        /** The object that holds this one will point it back at itself. */
        BACK_REFERENCE,
        MISSING;

        @Override
        public Stream<Flow> flows() {
            return Stream.empty();
        }
    }
}
