package dev.coax.processor.model.query;

import dev.coax.processor.model.Name;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The rows of an ontology type, from all its sources. It gains a slot for each value that the query names. */
public final class Scan implements Item {
    public final int table;
    public final String alias;
    public final Name type;
    public final List<Source> sources;

    /** Sets of slots in which no two rows agree. */
    public final List<List<Expression.Slot>> keys = new ArrayList<>();

    /** The slots of its messages' own id, if they have one. */
    public final List<Expression.Slot> id = new ArrayList<>();

    /** The slots by which a row can be recognised in another source. */
    public final List<Expression.Slot> values = new ArrayList<>();

    /** The slots that would be among those, if their types had an equality. */
    public final List<Expression.Slot> incomparable = new ArrayList<>();

    /** What is true of all the rows of each source that says so, by its name. */
    public final Map<String, Expression> slices = new HashMap<>();

    public final List<Inclusion> inclusions = new ArrayList<>();

    private final Map<Object, Expression.Slot> slots = new LinkedHashMap<>();
    private final Map<Expression.Slot, Map<String, Expression>> bySource = new HashMap<>();

    /**
     * That each row of a source has a match in another type.
     *
     * @param pairs for each matched value of that type, by its key there, the slot that equals it
     */
    public record Inclusion(String source, Name type, Map<Object, Expression.Slot> pairs) {}

    public Scan(int table, String alias, Name type, List<Source> sources) {
        this.table = table;
        this.alias = alias;
        this.type = type;
        this.sources = sources;
    }

    /** The slot for a key. The first time, it gets its value in the message of each source that has one. */
    public Expression.Slot slot(Object key, Supplier<Expression.Slot> fresh, Map<String, Expression> given) {
        Expression.Slot slot = slots.computeIfAbsent(key, _ -> fresh.get());
        bySource.computeIfAbsent(slot, _ -> new HashMap<>(given));
        return slot;
    }

    public Object keyOf(Expression.Slot slot) {
        return List.copyOf(slots.keySet()).get(slots().indexOf(slot));
    }

    @Override
    public List<Expression.Slot> slots() {
        return List.copyOf(slots.values());
    }

    public boolean has(Expression slot) {
        return slot instanceof Expression.Slot own && bySource.containsKey(own);
    }

    /** The value of each slot that the source has. */
    public Map<Expression.Slot, Expression> valuesIn(Source source) {
        Map<Expression.Slot, Expression> all = new LinkedHashMap<>();
        for (Expression.Slot slot : slots.values()) {
            Expression value = Objects.requireNonNull(bySource.get(slot)).get(source.name());
            if (value != null) {
                all.put(slot, value);
            }
        }
        return all;
    }

    /** The attribute in a slot, where the rows are a warehouse's entities. */
    public Attribute attribute(Expression.Slot slot) {
        return ((Expression.Stored) Objects.requireNonNull(bySource.get(slot))
                        .values()
                        .iterator()
                        .next())
                .attribute();
    }

    /** The attribute in a slot, if a scan in the block fills that. */
    public static Optional<Attribute> stored(Block block, Expression.Slot slot) {
        return block.everyBlock()
                .flatMap(each -> each.items.stream())
                .flatMap(item ->
                        item instanceof Scan scan && scan.has(slot) ? Stream.of(scan.attribute(slot)) : Stream.empty())
                .findFirst();
    }

    /** Gives a slot a value in a source that has none for it. */
    public void supply(Expression.Slot slot, Source source, Expression value) {
        Objects.requireNonNull(bySource.get(slot)).putIfAbsent(source.name(), value);
    }

    /** Whether these slots tell its rows apart. */
    public boolean isKey(Collection<? extends Expression> known) {
        return keys.stream().anyMatch(known::containsAll);
    }

    /** Whether these slots include its id, which unlike a natural key is sure to be unique. */
    public boolean isIdentifiedBy(Collection<? extends Expression> known) {
        return !id.isEmpty() && known.containsAll(id);
    }
}
