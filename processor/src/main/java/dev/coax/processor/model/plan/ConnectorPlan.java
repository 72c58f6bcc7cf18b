package dev.coax.processor.model.plan;

import dev.coax.processor.model.Container;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.RuntimeNames;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.shape.Link;
import dev.coax.processor.model.shape.Property;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a connector's repositories of ontology types stand on its repositories of messages. */
public record ConnectorPlan(
        Name connector,
        List<Parameter> parameters,
        List<Exposed> repositories,
        List<Reader> readers,
        List<Writer> writers) {

    /** The repository of one message, and what it must be able to do. */
    public record Parameter(Name message, Abilities abilities) {}

    /** One of the interface's methods. */
    public record Exposed(Member method, Name type, Abilities abilities) {}

    /** What a repository can do. Each combination that makes sense is one of the runtime's interfaces. */
    public record Abilities(boolean reads, boolean writes, boolean ids) {
        public static final Abilities NONE = new Abilities(false, false, false);

        public static Optional<Abilities> of(Type repository) {
            return Stream.of(false, true)
                    .flatMap(ids -> Stream.of(
                            new Abilities(true, false, ids),
                            new Abilities(false, true, ids),
                            new Abilities(true, true, ids)))
                    .filter(abilities -> repository.is(abilities.repository()))
                    .findFirst();
        }

        public Abilities and(Abilities other) {
            return new Abilities(reads || other.reads, writes || other.writes, ids || other.ids);
        }

        public Name repository() {
            return RuntimeNames.of(
                    (ids ? "Id" : "") + (reads == writes ? "" : reads ? "Read" : "Write") + "Repository");
        }
    }

    /**
     * How one type is read.
     *
     * @param id the parts of the message's own id
     * @param start how the connector can build the object itself, to leave out what it sets late
     */
    public record Reader(
            Name type,
            Name message,
            Pair conversion,
            List<Value.Read> id,
            List<Incoming> relations,
            @Nullable Start start,
            Handling handling) {}

    /** The structure that builds an object, and the pair that it serves. */
    public record Start(Pair pair, Route.Structure structure) {}

    /**
     * How one type is written.
     *
     * @param id the parts of the message's own id
     * @param watched the paths to the values that can change in an object, other than links
     * @param naturalKeys for each, the filled properties that hold it
     */
    public record Writer(
            Name type,
            Name message,
            Pair conversion,
            List<Value.Read> id,
            List<Outgoing> relations,
            List<List<Property>> watched,
            List<Filled> filled,
            List<List<String>> naturalKeys,
            Handling handling) {}

    /** The way from an object down to the links in it. */
    public sealed interface Hop {
        /** Along properties. */
        record Get(List<Property> path) implements Hop {}

        /** To each element, or each value of a map. */
        record Each(Container container) implements Hop {}

        /** Only if it is of this subtype. */
        record Narrow(Type type) implements Hop {}
    }

    /** A way to give an object a link after it has been made, and so to close a cycle. */
    public sealed interface Late {
        Route.Assignment assignment();

        /** By its setter or field. */
        record Set(Route.Assignment assignment) implements Late {}

        /** By adding to its collection. */
        record Fill(Route.Assignment assignment, Property collection) implements Late {}
    }

    /** A message's link, and the parts of its id. */
    public record LinkId(Link link, List<Value.Read> id) {}

    /**
     * Something that must be read before an object can be made.
     *
     * @param name the link in the message, or the collection in the object
     */
    public record Incoming(
            String name,
            Name target,
            Source source,

            @Nullable Late late) {
        /** Where the ids are. */
        public sealed interface Source {}

        /** In the message, at the end of these hops. They may be all of one of the object's collections. */
        public record Linked(
                List<Hop> hops,
                List<Value.Read> id,
                @Nullable String collection) implements Source {}

        /** In the link of the elements' messages. */
        public record Inverse(Name message, LinkId owner) implements Source {}

        /** In a collection of links in the elements' messages. */
        public record InverseOfMany(Name message, String link, Linked owners) implements Source {}

        /** In a join table. */
        public record Joined(Name message, LinkId owner, LinkId element) implements Source {}
    }

    /**
     * Objects that are written with their holder.
     *
     * @param name the holder's property
     */
    public record Outgoing(String name, Name target, List<Hop> hops, Sink sink) {
        /** Where the ids go. */
        public sealed interface Sink {}

        /** Into these properties of the holder's message, so the objects go first unless it can do without them. */
        public record Linked(List<String> properties, boolean isOptional) implements Sink {}

        /** Into the elements' link, which their own reference back may also fill. */
        public record Owned(String link, List<Property> backReference) implements Sink {}

        /** Into the elements' collection of links, which their own collection at the end of these hops fills. */
        public record Listed(List<Hop> owners) implements Sink {}

        /** Into the rows of a join table, whose values are all {@link Value.Owner}s or absent. */
        public record Joined(Name message, Route.Structure row, LinkId owner, LinkId element) implements Sink {}
    }
}
