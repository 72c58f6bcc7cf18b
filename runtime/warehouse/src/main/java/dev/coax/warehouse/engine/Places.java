package dev.coax.warehouse.engine;

import dev.coax.runtime.spi.Position;
import dev.coax.warehouse.Origin;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Where each message stands in its source. Messages are numbered as they are read. */
final class Places {
    private final NavigableMap<Integer, Input> inputs = new TreeMap<>();
    private final Ints lines = new Ints();
    /** A column in a file; else the record that holds the message's id, or -1. */
    private final Ints details = new Ints();

    private final long rowsBefore;
    private @Nullable Input current;

    /** A file, or else a source whose ids, if it has any to show, are in a pile. */
    private record Input(
            String source, @Nullable String file, @Nullable Pile ids) {}

    /** Places whose rows come after so many others. */
    Places(long rowsBefore) {
        this.rowsBefore = rowsBefore;
    }

    int size() {
        return lines.size();
    }

    int inFile(String source, Position position) {
        return add(source, position.input(), null, Math.toIntExact(position.line()), (int)
                Math.min(position.column(), Integer.MAX_VALUE));
    }

    /** A message whose record will be the next of the pile. */
    int inOrder(String source, int ordinal, @Nullable Pile ids) {
        return add(source, null, ids, ordinal, ids == null ? -1 : ids.size());
    }

    /** A message whose place has been named elsewhere. */
    int at(Origin origin) {
        return add(origin.source(), origin.place(), null, 0, 0);
    }

    /** A message that was reached from the last one. */
    int beside() {
        lines.add(lines.get(size() - 1));
        details.add(details.get(details.size() - 1));
        return size() - 1;
    }

    private int add(String source, @Nullable String file, @Nullable Pile ids, int line, int detail) {
        if (current == null || !current.source().equals(source) || !Objects.equals(current.file(), file)) {
            current = new Input(source, file, ids);
            inputs.put(size(), current);
        }
        lines.add(line);
        details.add(detail);
        return size() - 1;
    }

    /** Says that the last message has made no record. */
    void unlanded() {
        if (Objects.requireNonNull(current).file() == null) {
            details.set(size() - 1, -1);
        }
    }

    Origin of(int message) {
        Input input = Objects.requireNonNull(inputs.floorEntry(message)).getValue();
        int detail = details.get(message);
        if (input.file() != null) {
            return new Origin(input.source(), new Position(input.file(), lines.get(message), detail).toString());
        }
        Pile pile = input.ids();
        Object id = pile == null || detail < 0 ? null : pile.rows.get(detail, pile.kind.idCell());
        return new Origin(input.source(), id == null ? "row " + (rowsBefore + lines.get(message)) : "id " + id);
    }
}
