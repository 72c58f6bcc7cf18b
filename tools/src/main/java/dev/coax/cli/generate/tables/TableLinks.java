package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.model.KeyName;
import dev.coax.cli.generate.model.KeyName.Fit;
import dev.coax.cli.generate.model.Property;
import dev.coax.jdbc.TableOutline.ForeignKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Links the rows of a schema: by their foreign keys, and where there are none, by the names of their columns. */
final class TableLinks {
    private final Map<String, TableRow> rows = new HashMap<>();
    private final List<TableRow> all;
    private final Map<String, List<Integer>> byClue = new HashMap<>();

    private TableLinks(List<TableRow> all) {
        this.all = all;
        for (int i = 0; i < all.size(); i++) {
            String table = all.get(i).table.name();
            rows.put(table, all.get(i));
            for (String clue : KeyName.cluesTo(table)) {
                byClue.computeIfAbsent(clue, _ -> new ArrayList<>()).add(i);
            }
        }
    }

    static void add(List<TableRow> rows) {
        TableLinks links = new TableLinks(rows);
        rows.forEach(links::followKeys);
        // Nothing is written to a view, so the ids that it shows need not be kept.
        rows.stream().filter(row -> !row.table.isView()).forEach(links::followNames);
    }

    private void followKeys(TableRow row) {
        // Where keys overlap, a column goes to the one that says most.
        List<ForeignKey> keys = row.table.foreignKeys().stream()
                .filter(key -> row.columns().containsAll(key.columns()))
                .sorted(Comparator.comparingInt(key -> -key.columns().size()))
                .toList();
        List<ForeignKey> others = new ArrayList<>();
        for (ForeignKey key : keys) {
            TableRow target = targetOf(row, key);
            if (target == null || !link(row, key, target)) {
                others.add(key);
            }
        }
        others.forEach(key -> mention(row, key));
    }

    /** Makes a link of the key, if it holds the target's id, and tells whether it did. */
    private static boolean link(TableRow row, ForeignKey key, TableRow target) {
        boolean holdsId = key.columns().size() == target.id.size()
                && Set.copyOf(key.targets()).equals(Set.copyOf(target.id));
        if (!holdsId
                || key.columns().stream()
                        .anyMatch(column -> row.property(column).link() != null)) {
            return false;
        }
        List<String> parts = target.id.stream()
                .map(part -> key.columns().get(key.targets().indexOf(part)))
                .toList();
        // A link is absent as a whole, which would lose a part that is always there.
        boolean isAllOrNothing = parts.stream()
                        .map(part -> row.property(part).mayBeNull())
                        .distinct()
                        .count()
                == 1;
        if (!isAllOrNothing || !row.arrange(parts)) {
            return false;
        }
        var link = new Property.Link(target.name, true, parts.size() == 1 ? "" : parts.getLast());
        parts.forEach(part -> row.link(part, link));
        return true;
    }

    private void mention(TableRow row, ForeignKey key) {
        String place = (key.schema().equals(row.table.schema()) ? "" : key.schema() + ".") + key.table();
        for (String column : key.columns()) {
            row.remark(
                    column,
                    (key.columns().size() > 1 ? "Part of a foreign key to " : "A foreign key to ") + place + " ("
                            + String.join(", ", key.targets()) + ").");
            if (row.property(column).link() == null) {
                origin(row, column, new HashSet<>())
                        .ifPresent(origin -> row.link(column, Property.Link.suggested(origin.name)));
            }
        }
    }

    /** The row whose id the column holds, through any number of foreign keys. */
    private Optional<TableRow> origin(TableRow row, String column, Set<List<String>> seen) {
        if (!seen.add(List.of(row.name, column))) {
            return Optional.empty();
        }
        for (ForeignKey key : row.table.foreignKeys()) {
            TableRow target = targetOf(row, key);
            int part = key.columns().indexOf(column);
            if (target != null && part >= 0 && part < key.targets().size()) {
                String held = key.targets().get(part);
                Optional<TableRow> origin =
                        origin(target, held, seen).or(() -> Optional.of(target).filter(_ -> target.id.contains(held)));
                if (origin.isPresent()) {
                    return origin;
                }
            }
        }
        return Optional.empty();
    }

    private void followNames(TableRow row) {
        for (String column : row.columns()) {
            KeyName name = KeyName.of(column);
            boolean isDeclared = row.table.foreignKeys().stream()
                    .anyMatch(key -> key.columns().contains(column));
            if (isDeclared || (row.id.equals(List.of(column)) && name.isOwnIdOf(row.table.name()))) {
                continue;
            }
            name.clues().stream()
                    .flatMap(clue -> byClue.getOrDefault(clue, List.of()).stream())
                    .sorted()
                    .map(all::get)
                    .filter(target -> fit(name, target) != Fit.NONE && mayHoldId(row.property(column), target))
                    .max(Comparator.comparing(target -> fit(name, target)))
                    .or(() -> Optional.of(row)
                            .filter(_ ->
                                    name.namesSuperior() && name.isMadeUp() && mayHoldId(row.property(column), row)))
                    .ifPresent(target -> row.link(column, Property.Link.suggested(target.name)));
        }
    }

    private static Fit fit(KeyName name, TableRow target) {
        return name.isMadeUp() || name.isOwnIdOf(target.table.name()) ? name.fit(target.table.name()) : Fit.NONE;
    }

    private static boolean mayHoldId(Property column, TableRow target) {
        return target.id.size() == 1
                && Scalars.isWhole(column.shape())
                        == Scalars.isWhole(target.property(target.id.getFirst()).shape());
    }

    private @Nullable TableRow targetOf(TableRow row, ForeignKey key) {
        return key.schema().equals(row.table.schema()) ? rows.get(key.table()) : null;
    }
}
