package dev.coax.migrate.engine;

import dev.coax.migrate.journal.Entries;
import dev.coax.runtime.Ids;
import dev.coax.runtime.connect.Filled;
import dev.coax.runtime.connect.Messages;
import dev.coax.runtime.connect.TypeReader;
import dev.coax.runtime.connect.TypeWriter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a join table. On either side, a row's key is the ids of its owner and its element, and how many such
 * pairs it makes, since a list may hold an element twice.
 */
final class JoinKind extends Kind {
    final RecordKind owner;
    final RecordKind element;
    final TypeWriter.Joined join;

    /** Where the source has the pairs, unless its owners embed their elements. */
    final TypeReader.@Nullable Way way;

    /** The two ends of a row, each a {@link Family.Ref} or an {@link Item}. */
    record Pair(Object owner, Object element, long occurrence) {}

    JoinKind(
            String name,
            Entries entries,
            Destination destination,
            TypeWriter.Joined join,
            RecordKind owner,
            RecordKind element) {
        super(
                name,
                entries,
                destination,
                List.of(
                        new Filled("owner", join.ownerId()::apply, false),
                        new Filled("element", join.elementId()::apply, false)));
        this.owner = owner;
        this.element = element;
        this.join = join;
        this.way = Kinds.wayTo(owner, join.reach());
    }

    static String key(@Nullable String owner, @Nullable String element, long occurrence) {
        return Objects.requireNonNull(Ids.join(owner, element, Long.toString(occurrence)));
    }

    @Override
    boolean hasSecretIds() {
        return owner.hasSecretIds() || element.hasSecretIds();
    }

    @Override
    String shown(String key) {
        return key.substring(0, key.lastIndexOf(','));
    }

    /** The key in the target for one in the source, if both its ends are there. */
    @Nullable
    String targetIdOf(String key) {
        List<String> parts = Ids.split(key, 3);
        String ownerId = owner.entries.target(owner.entries.enter(parts.get(0)));
        String elementId = element.entries.target(element.entries.enter(parts.get(1)));
        return Ids.join(ownerId, elementId, parts.get(2));
    }

    /** The row that the journal knows by this id. */
    Object row(String targetId) {
        List<String> parts = Ids.split(targetId, 3);
        return join.row().apply(parts.get(0), parts.get(1));
    }

    @Override
    @Nullable
    Messages rows() {
        return way == null ? null : way.rows();
    }

    @Override
    @Nullable
    Mirror mirror() {
        Messages stored = join.stored();
        return stored == null ? null : new Mirror(destination, stored, null);
    }

    @Override
    @Nullable
    Object convert(Item item, Resolver resolver) {
        Pair pair = (Pair) item.object();
        String ownerId = resolver.targetOf(owner, pair.owner(), null);
        String elementId = resolver.targetOf(element, pair.element(), null);
        return ownerId == null || elementId == null ? null : join.row().apply(ownerId, elementId);
    }

    @Override
    String targetId(Item item, @Nullable String given) {
        Object row = item.message();
        return key(join.ownerId().apply(row), join.elementId().apply(row), ((Pair) item.object()).occurrence());
    }

    @Override
    boolean hasSecretSource() {
        return false;
    }

    @Override
    Object siblingKey(Item item) {
        return List.of(this, ((Pair) item.object()).owner());
    }

    @Override
    String pathTo(Item item, RecordKind linked, String id) {
        if (way == null) {
            return "";
        }
        boolean isOwner = ((Pair) item.object()).owner().equals(new Family.Ref(linked.writer.type(), id));
        return way.rows().names().nameOf((isOwner ? way.holders() : way.targets()).path());
    }
}
