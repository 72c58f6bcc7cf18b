package dev.coax.migrate.engine;

import dev.coax.migrate.journal.Entries;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Linking;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the target's message for an item, giving each link the id that the journal has for it. */
final class Resolver implements Linking.Postponing {
    private final Kinds kinds;
    private final boolean pretends;
    private final List<Need> needs = new ArrayList<>();
    private final List<String> madeUp = new ArrayList<>();
    private @Nullable Item current;
    private @Nullable List<Slot> linked;

    /**
     * A record that must be in the target first.
     *
     * @param on its {@link Slot}, or its {@link Item} if it is embedded
     * @param object the linked object, unless the link is to an owner
     */
    record Need(Object on, @Nullable Object object) {}

    /** One entry of the journal. */
    record Slot(Kind kind, int entry) {
        boolean is(int flags) {
            return kind.entries.is(entry, flags);
        }

        String key() {
            return kind.entries.key(entry);
        }
    }

    Resolver(Kinds kinds, boolean pretends) {
        this.kinds = kinds;
        this.pretends = pretends;
    }

    /** Gives the item its message and hash, or its problems, unless it needs other records first. */
    List<Need> convert(Item item) {
        current = item;
        needs.clear();
        madeUp.clear();
        try {
            Object message = item.kind.convert(item, this);
            if (message != null && needs.isEmpty()) {
                item.message = message;
                item.hash = item.kind.fingerprint(message);
            }
        } catch (CoercionException e) {
            List<Problem> real = e.problems().stream()
                    .filter(problem -> !isMadeUp(item, problem))
                    .toList();
            if (needs.isEmpty() && !real.isEmpty()) {
                item.reject(Secrets.ofConversion(item, real));
            }
        }
        return needs.isEmpty() ? List.of() : List.copyOf(needs);
    }

    /** An id that a dry run made up need not suit the message, as a real one would. A problem names it or its object. */
    private boolean isMadeUp(Item item, Problem problem) {
        Object value = problem.value();
        return !madeUp.isEmpty()
                && (item.kind instanceof JoinKind
                        || (value instanceof String ? madeUp.contains(value) : isLinked(item, value)));
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isLinked(Item item, @Nullable Object value) {
        return value != null && (value == item.object || item.family.get(value) != null);
    }

    /** The records in the target that an item's message links to. */
    List<Slot> linksOf(Item item) {
        List<Slot> found = new ArrayList<>();
        linked = found;
        convert(item);
        linked = null;
        return found;
    }

    @Override
    public boolean postpones(Class<?> type, String id) {
        return false;
    }

    @Override
    public boolean postponesIdOf(Object value) {
        return item().postponed != null && item().postponed.contains(value);
    }

    @Override
    public <T> @Nullable String idOf(Class<T> type, T value) {
        RecordKind kind = kinds.of(type);
        return targetOf(kind, meaning(item(), kind, value), value);
    }

    @Override
    public @Nullable String ownerId(Class<?> owner, String link, Object element) {
        Item item = item();
        if (item.holder != null) {
            return link.equals(item.ownerLink) ? targetOf(kinds.of(owner), item.holder, null) : null;
        }
        for (Owning owning : ((RecordKind) item.kind).owners) {
            if (owning.owner.writer.type() == owner && link.equals(owning.link)) {
                List<String> ids = owning.ownersOf(item);
                if (ids.size() > 1) {
                    String reason = "Belongs to both " + owning.owner.origin(ids.get(0)) + " and "
                            + owning.owner.origin(ids.get(1)) + ", but the target gives it one owner";
                    throw new CoercionException(List.of(new Problem("", null, reason)));
                }
                return ids.isEmpty() ? null : targetOf(owning.owner, ids.getFirst(), null);
            }
        }
        return null;
    }

    @Override
    public <T> @Nullable T resolve(Class<T> type, String id) {
        throw new UnsupportedOperationException("writing does not turn ids into objects");
    }

    /** The {@link Family.Ref} that an object stands for or, if it is embedded, its item. */
    @SuppressWarnings("ReferenceEquality")
    Object meaning(Item holder, RecordKind kind, Object value) {
        Object meaning = holder.family.get(value);
        if (meaning != null) {
            return meaning;
        }
        for (Item outer = holder; outer != null; outer = outer.holder) {
            if (outer.object == value) {
                return outer;
            }
        }
        Class<?> type = kind.writer.type();
        String id = kinds.whole.connector.idOf(type, value);
        if (id == null) {
            String key = Item.NO_ID + "#" + ++holder.embeddedCount + " in " + holder.kind.name + " " + holder.key;
            meaning = embed(holder, kind, value, key);
        } else {
            meaning = new Family.Ref(type, id);
            holder.family.put(value, meaning);
        }
        return meaning;
    }

    /** A new item for an object that the source holds inside another record. */
    static Item embed(Item holder, RecordKind kind, Object value, String key) {
        Item item = new Item(kind, key, holder.family);
        item.object = value;
        item.holder = holder;
        holder.family.put(value, item);
        return item;
    }

    /** The target's id for what {@link #meaning} gave, or {@code null} after noting the need. */
    @Nullable
    String targetOf(RecordKind kind, Object meaning, @Nullable Object object) {
        if (meaning instanceof Family.Ref(Class<?> type, String id)) {
            if (type != kind.writer.type()) {
                String reason = "The source links to " + type.getSimpleName() + ", but the target to " + kind.name;
                throw new CoercionException(List.of(new Problem("", null, reason)));
            }
            return targetOf(kind, id, object);
        }
        Item embedded = (Item) meaning;
        if (embedded.isFinished && embedded.is(Entries.EXISTS)) {
            return existing(embedded.kind, embedded.entry);
        }
        needs.add(new Need(embedded, object));
        return null;
    }

    private @Nullable String targetOf(RecordKind kind, String id, @Nullable Object object) {
        int entry = kind.entries.enter(id);
        if (kind.entries.is(entry, Entries.EXISTS)) {
            return existing(kind, entry);
        }
        needs.add(new Need(new Slot(kind, entry), object));
        return null;
    }

    private String existing(Kind kind, int entry) {
        if (linked != null) {
            linked.add(new Slot(kind, entry));
        }
        if (!kind.entries.is(entry, Marks.LINKED)) {
            kind.entries.mark(entry, Marks.LINKED);
        }
        String id = kind.entries.target(entry);
        if (id == null) {
            String reason = "Links to " + kind.origin(kind.entries.key(entry)) + ", for which the target gave no id";
            throw new CoercionException(List.of(new Problem("", null, reason)));
        }
        if (pretends && kind.entries.is(entry, Marks.FRESH)) {
            madeUp.add(id);
        }
        return id;
    }

    private Item item() {
        return Objects.requireNonNull(current);
    }
}
