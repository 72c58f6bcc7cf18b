package dev.coax.runtime.connect;

import dev.coax.runtime.Links;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How a connector reads one type, for a migration. */
public final class TypeReader {
    private final Reads<?, ?> reads;
    private final Messages messages;
    private final List<Way> ways;

    /** Where the ids of a relation are. */
    public enum Form {
        /** In the holder's message. */
        LINK,
        /** In the elements' messages. */
        INVERSE,
        /** In a join table. */
        JOINED
    }

    /** The ids that a message holds in one place, and the name of that place in the message. */
    public record Side(String path, BiConsumer<Object, Consumer<@Nullable String>> ids) {}

    /**
     * A way from a holder to other records. Each of the {@code rows} pairs its holders with its targets.
     *
     * @param collection the holder's collection that it fills directly, if any
     */
    public record Way(
            Form form, Class<?> target, @Nullable String collection, Messages rows, Side holders, Side targets) {}

    TypeReader(Reads<?, ?> reads, Wiring wiring) {
        this.reads = reads;
        this.messages = new Messages(reads.source);
        this.ways =
                reads.relations.stream().map(relation -> way(relation, wiring)).toList();
    }

    /** The ontology type. */
    public Class<?> type() {
        return reads.type;
    }

    /** The type of the messages. */
    public Class<?> message() {
        return reads.message;
    }

    /** Where the messages are. */
    public Messages messages() {
        return messages;
    }

    /** Its links, and its collections that other messages hold. */
    public List<Way> ways() {
        return ways;
    }

    /** What the conversion does with linked objects. */
    public Handling handling() {
        return reads.handling;
    }

    /** The object for a message. */
    public Object convert(Object message, Links links) {
        return reads.convert(message, links);
    }

    private Way way(Relation relation, Wiring wiring) {
        if (!(relation instanceof Relation.Held held)) {
            Side targets = new Side(relation.name, ((Relation.Link) relation).ids);
            return new Way(Form.LINK, relation.target, relation.collection, messages, ownId(messages), targets);
        }
        Messages rows = new Messages(held.rows(wiring));
        Side holders = new Side(held.ownerLink.properties().getFirst(), held.ownerLink.ids());
        if (held instanceof Relation.Joined joined) {
            Side targets = new Side(joined.elementLink, (row, each) -> each.accept(joined.elementId.apply(row)));
            return new Way(Form.JOINED, held.target, held.name, rows, holders, targets);
        }
        return new Way(Form.INVERSE, held.target, held.name, rows, holders, ownId(rows));
    }

    private static Side ownId(Messages messages) {
        return new Side("", (message, each) -> each.accept(messages.idOf(message)));
    }
}
