package dev.coax.warehouse.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A type of entity, or the pairs of one collection of links. Each option changes the value or link that was added last.
 * Values are added before the cells of normalised keys.
 */
public final class Kind {
    static final int POSITION = 0;
    static final int OWNER = 0;
    static final int ELEMENT = 1;

    final String name;
    final int index;
    /** Null for pairs. */
    final @Nullable Class<?> type;

    final List<Attribute> values = new ArrayList<>();
    final List<Attribute> links = new ArrayList<>();
    final List<Key> keys = new ArrayList<>();
    /** The keys by which a proof has told that two entities are one. */
    final List<Key> unique = new ArrayList<>();
    /** The names of the values, and then of the normalised parts of keys. */
    final List<String> cells = new ArrayList<>();

    private @Nullable Columns<Stored> columns;
    private String whyNoTable = "";
    boolean isSet;
    private final Map<String, Attribute> byPath = new HashMap<>();
    private @Nullable Attribute last;

    Kind(String name, int index, @Nullable Class<?> type) {
        this.name = name;
        this.index = index;
        this.type = type;
    }

    /** Adds a value. */
    public Kind value(String path) {
        last = new Attribute(path, values.size(), null);
        values.add(last);
        byPath.put(path, last);
        cells.add(path);
        return this;
    }

    /** Adds a link to another kind. */
    public Kind link(String path, String target) {
        last = new Attribute(path, links.size(), target);
        links.add(last);
        byPath.put(path, last);
        return this;
    }

    /** Says that every entity must have it. */
    public Kind required() {
        return neededBy("");
    }

    /** Says that every entity must have it which has any part of this embedded value. */
    public Kind neededBy(String holder) {
        Objects.requireNonNull(last).neededBy = holder;
        return this;
    }

    /** Says that these are the pairs of a set. */
    public Kind withoutRepeats() {
        isSet = true;
        return this;
    }

    /** Keeps it out of messages. */
    public Kind secret() {
        Objects.requireNonNull(last).isSecret = true;
        return this;
    }

    /** Settles its conflicts. */
    public Kind settled(Policy policy) {
        Objects.requireNonNull(last).policy = policy;
        return this;
    }

    /** Adds a key. A part that is no value or link is one that the landers compute. */
    public Kind key(String... parts) {
        keys.add(keyOf(List.of(parts)));
        return this;
    }

    /** Says that no two entities may agree on these. */
    public Kind unique(String... parts) {
        unique.add(keyOf(List.of(parts)));
        return this;
    }

    private Key keyOf(List<String> parts) {
        int[] linked = links.stream()
                .filter(link -> parts.contains(link.name))
                .mapToInt(link -> link.index)
                .toArray();
        List<String> others = parts.stream()
                .filter(part -> links.stream().noneMatch(link -> link.name.equals(part)))
                .toList();
        others.stream().filter(part -> !cells.contains(part)).forEach(cells::add);
        return new Key(others.stream().mapToInt(cells::indexOf).toArray(), linked);
    }

    /** Starts the table that it is loaded into. */
    public Columns<Stored> table(String table) {
        columns = new Columns<>(table);
        return columns;
    }

    /** Says why no table can hold it. */
    public void noTable(String why) {
        whyNoTable = why;
    }

    Columns<Stored> columns() {
        if (columns == null) {
            throw new UnsupportedOperationException(whyNoTable);
        }
        return columns;
    }

    boolean isPairs() {
        return type == null;
    }

    List<Attribute> attributes() {
        return Stream.concat(values.stream(), links.stream()).toList();
    }

    /** Its index among {@link #attributes}. */
    int placeOf(Attribute attribute) {
        return attribute.index + (attribute.isLink() ? values.size() : 0);
    }

    /** What problems call a link. */
    String pathOf(Attribute link) {
        return isPairs() ? name : link.name;
    }

    Attribute attribute(String path) {
        return Objects.requireNonNull(byPath.get(path));
    }

    /** The value that a cell of a key holds or is computed from. A slot is no value, and gives itself. */
    int valueOf(int cell) {
        String name = cells.get(cell);
        return cell < values.size()
                ? cell
                : cells.indexOf(name.substring(name.indexOf('(') + 1).replace(")", ""));
    }

    /** The cell for a record's own id. Those for the ids of its links follow. */
    int idCell() {
        return cells.size();
    }

    int idCell(int link) {
        return cells.size() + 1 + link;
    }
}
