package dev.coax.runtime.connect;

import dev.coax.runtime.Described;
import dev.coax.runtime.Links;
import dev.coax.runtime.WriteRepository;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How a connector writes one type, for a migration. */
public final class TypeWriter {
    private final Writes<?, ?> writes;
    private final List<Writes.Join<?>> allJoins;

    /** A property of the object, and the objects in it. */
    public record Reach(String property, Class<?> target, Function<Object, List<@Nullable Object>> values) {}

    /** A link, and the properties of the message that hold it. */
    public record Link(Reach reach, List<String> properties, boolean optional) {}

    /**
     * A collection whose elements' messages name their owner.
     *
     * @param link the name of that link, or {@code null} where the elements' own references fill it
     */
    public record Owned(Reach reach, @Nullable String link) {}

    /**
     * A collection that a join table holds.
     *
     * @param row makes a row from the ids of an owner and an element
     * @param isMirror whether the table is also the other type's collection, under which it is written
     * @param stored the rows, if they can be read
     */
    public record Joined(
            Reach reach,
            WriteRepository<?> repository,
            Described names,
            BiFunction<String, String, ?> row,
            boolean isMirror,
            @Nullable Messages stored,
            Function<Object, @Nullable String> ownerId,
            Function<Object, @Nullable String> elementId) {}

    TypeWriter(Writes<?, ?> writes, List<Writes.Join<?>> allJoins) {
        this.writes = writes;
        this.allJoins = allJoins;
    }

    /** The ontology type. */
    public Class<?> type() {
        return writes.type;
    }

    /** The type of the messages. */
    public Class<?> message() {
        return writes.message;
    }

    /** The user's repository. */
    public WriteRepository<?> repository() {
        return writes.repository;
    }

    /** The system's names. */
    public Described names() {
        return writes.naming.described;
    }

    /** Whether messages have ids of their own. */
    public boolean hasIds() {
        return writes.id != null;
    }

    /** The messages in the repository, if it can be read too. */
    public @Nullable Messages stored() {
        return Messages.in(writes.repository, writes.message, writes.id);
    }

    /** What the conversion does with linked objects. */
    public Handling handling() {
        return writes.handling;
    }

    /** The properties to which the conversion gives a value. */
    public List<Filled> filled() {
        return List.copyOf(writes.filled);
    }

    /** For each natural key, the properties that hold it. */
    public List<List<String>> naturalKeys() {
        return List.copyOf(writes.naturalKeys);
    }

    /** The links in the message. */
    public List<Link> links() {
        return writes.links.stream()
                .map(link -> {
                    Writes.Holding holding =
                            writes.holdings.getOrDefault(link.property(), new Writes.Holding(List.of(), false));
                    return new Link(reach(link), holding.properties(), holding.optional());
                })
                .toList();
    }

    /** The collections that their elements' messages hold. */
    public List<Owned> owned() {
        List<Owned> owned = new ArrayList<>();
        writes.ownerships.forEach(
                each -> owned.add(new Owned(reach(each.reach()), each.backReference() == null ? each.link() : null)));
        writes.listings.forEach(each -> owned.add(new Owned(reach(each.reach()), null)));
        return List.copyOf(owned);
    }

    /** The collections that join tables hold. */
    public List<Joined> joined() {
        return writes.joins.stream().map(this::joined).toList();
    }

    /** The message for an object. */
    public Object convert(Object object, Links links) {
        return writes.convert(object, links);
    }

    private Joined joined(Writes.Join<?> join) {
        Writes.Pairing pairing =
                Objects.requireNonNull(writes.pairings.get(join.reach().property()), "rows(...)");
        // By name, so that two connectors choose the same side.
        boolean isMirror = allJoins.stream()
                .anyMatch(other -> join.mirrors(other) && nameOf(other).compareTo(nameOf(join)) < 0);
        return new Joined(
                reach(join.reach()),
                join.rows(),
                new Naming(join.rows(), pairing.row()).described,
                join.row(),
                isMirror,
                Messages.in(join.rows(), pairing.row(), null),
                pairing.ownerId(),
                pairing.elementId());
    }

    private static String nameOf(Writes.Join<?> join) {
        return join.owner().getSimpleName() + '.' + join.reach().property();
    }

    private static Reach reach(Writes.Reach reach) {
        return new Reach(reach.property(), reach.target(), holder -> {
            List<@Nullable Object> values = new ArrayList<>();
            reach.values().accept(holder, values::add);
            return values;
        });
    }
}
