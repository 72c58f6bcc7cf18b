package dev.coax.jdbc;

import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.row.ColumnType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The ids and links that others have stored in another spelling than Coax's, such as the text {@code 007} for the number 7. No
 * lookup would guess them, so one scan finds them. Coax adds none, so that scan serves every later lookup.
 */
final class Spellings {
    private final Mapping<?> mapping;
    private final int[] indexes;
    private final Map<String, List<List<Object>>> byId = new HashMap<>();

    Spellings(Mapping<?> mapping, int[] indexes) {
        this.mapping = mapping;
        this.indexes = indexes;
    }

    /** Whether some column may hold text that is read as another type. */
    boolean arePossible() {
        return Arrays.stream(indexes).anyMatch(index -> {
            Storage storage = mapping.columns().get(index).storage();
            ColumnType carrier = mapping.carrier(index);
            return switch (storage.kind()) {
                case TEXT, PADDED_TEXT, NO_AFFINITY -> carrier != ColumnType.TEXT;
                // SQLite turns text into a number if it can, and keeps any other.
                default ->
                    storage.dialect() == Dialect.SQLITE && carrier != ColumnType.TEXT && carrier != ColumnType.LONG;
            };
        });
    }

    /** Notes the cells of one link. An unreadable one names no owner, and is reported when its row is read. */
    void add(@Nullable Object[] cells) {
        @Nullable Object[] row = new Object[mapping.columns().size()];
        List<Object> key = new ArrayList<>();
        for (int i = 0; i < indexes.length; i++) {
            Object cell = cells[i];
            if (cell == null) {
                return;
            }
            row[indexes[i]] = cell;
            key.add(cell);
        }
        String id = mapping.join(row, indexes, new Problems());
        if (id != null && !Lookup.keys(mapping, indexes, id).contains(key)) {
            byId.computeIfAbsent(id, _ -> new ArrayList<>()).add(key);
        }
    }

    /** The keys that are read as this id: the usual ones, then the others. */
    List<List<Object>> of(String id) {
        List<List<Object>> keys = new ArrayList<>(Lookup.keys(mapping, indexes, id));
        keys.addAll(byId.getOrDefault(id, List.of()));
        return keys;
    }
}
