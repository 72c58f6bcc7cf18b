package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.model.English;
import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.Shape.Scalar;
import dev.coax.cli.generate.tables.Sheet.Cells;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the ids of CSV files, and the columns that seem to refer to their rows. Names and values must both agree. */
final class SheetKeys {
    private static final List<String> ID_WORDS = List.of("id", "uuid", "guid", "key", "code", "no", "number");

    /** The first few of those mark an id by themselves. */
    private static final int SURE_WORDS = 3;

    private static final Set<String> SUPERIORS = Set.of("parent", "manager", "supervisor", "boss", "reports to");

    private final List<Sheet> sheets;
    private final Set<Cells> ids = new HashSet<>();
    private final List<Target> targets;

    /** A column whose values tell its rows apart. */
    record Target(Sheet sheet, Cells column) {}

    SheetKeys(List<Sheet> sheets) {
        this.sheets = sheets;
        for (Sheet sheet : sheets) {
            sheet.columns.stream()
                    .filter(column -> namesOwnId(sheet, column))
                    .sorted(Comparator.comparingInt(column -> ID_WORDS.indexOf(suffix(column))))
                    .filter(sheet::isUnique)
                    .findFirst()
                    .ifPresent(ids::add);
        }
        targets = sheets.stream()
                .flatMap(sheet -> sheet.columns.stream()
                        .filter(column -> isId(column)
                                || (column.scalar == Scalar.STRING
                                        && sheet.looksUnique(column)
                                        && column.equals(sheet.columns.getFirst())))
                        .map(column -> new Target(sheet, column)))
                .toList();
    }

    boolean isId(Cells column) {
        return ids.contains(column);
    }

    /** The key that has all of the column's values. */
    Optional<Target> targetOf(Sheet sheet, Cells column) {
        if (isId(column) || column.filled() == 0) {
            return Optional.empty();
        }
        return targets.stream()
                .filter(target -> mayRefer(sheet, column, target))
                .max(Comparator.comparing((Target target) -> names(column, target.sheet))
                        .thenComparingLong(target -> target.sheet.rows()));
    }

    private boolean mayRefer(Sheet sheet, Cells column, Target target) {
        int shared = column.sketch.sharedWith(target.column.sketch);
        if (target.sheet.equals(sheet)) {
            return isId(target.column) && shared >= 0 && (names(column, sheet) || SUPERIORS.contains(stem(column)));
        }
        if (names(column, target.sheet)) {
            return shared >= 0;
        }
        // Small numbers are among any ids, and of two columns with the same values neither need refer to the other.
        return column.scalar != Scalar.INT
                && shared > 1
                && (!sheet.looksUnique(column) || sheet.rows() < target.sheet.rows());
    }

    private boolean namesOwnId(Sheet sheet, Cells column) {
        int rank = ID_WORDS.indexOf(suffix(column));
        if (rank < 0 || sheet.rows() < 2) {
            return false;
        }
        boolean isFirst = column.equals(sheet.columns.getFirst());
        if (stem(column).isEmpty()) {
            return rank < SURE_WORDS || isFirst;
        }
        return stem(column).equals(English.singular(sheet.subject()))
                || (isFirst
                        && rank < SURE_WORDS
                        && sheets.stream().noneMatch(other -> !other.equals(sheet) && names(column, other)));
    }

    /** Whether the column is named for the file's rows, as {@code artistId} is for {@code artists.csv}. */
    private static boolean names(Cells column, Sheet sheet) {
        String stem = " " + stem(column);
        String subject = " " + English.singular(sheet.subject());
        return !stem.isBlank() && !subject.isBlank() && (stem.endsWith(subject) || subject.endsWith(stem));
    }

    private static String suffix(Cells column) {
        List<String> words = Names.words(column.name);
        return words.isEmpty() ? "" : words.getLast();
    }

    private static String stem(Cells column) {
        List<String> words = Names.words(column.name);
        return String.join(" ", ID_WORDS.contains(suffix(column)) ? words.subList(0, words.size() - 1) : words);
    }
}
