package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.model.KeyName.Fit;
import dev.coax.cli.generate.model.Shape.Scalar;
import dev.coax.cli.generate.tables.Sheet.Cells;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the ids of CSV files, and the columns that seem to refer to their rows. */
final class SheetKeys {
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
                    .sorted(Comparator.comparingInt(column -> column.key.rank()))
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

    /** The key that the column is named for, or that has all of its values. */
    Optional<Target> targetOf(Sheet sheet, Cells column) {
        if (isId(column) || column.filled() == 0 || !Scalars.OF_IDS.contains(column.scalar)) {
            return Optional.empty();
        }
        return targets.stream()
                .filter(target -> mayRefer(sheet, column, target))
                .max(Comparator.comparing((Target target) -> fit(column, target.sheet))
                        .thenComparingLong(target -> target.sheet.rows()));
    }

    /** Whether the column is named for another file's id, and has no value that the id lacks. */
    boolean isProven(Sheet sheet, Cells column, Target target) {
        return !target.sheet.equals(sheet)
                && column.key.rank() >= 0
                && fit(column, target.sheet).compareTo(Fit.END_OF_NAME) >= 0
                && column.sketch.sharedWith(target.column.sketch) >= 0
                && sheet.isAmong(column, target.sheet, target.column);
    }

    private boolean mayRefer(Sheet sheet, Cells column, Target target) {
        int shared = column.sketch.sharedWith(target.column.sketch);
        boolean isOwn = target.sheet.equals(sheet);
        if (fit(column, target.sheet) != Fit.NONE || (isOwn && column.key.namesSuperior())) {
            // An export often has a few ids of rows that it lacks.
            boolean isAlike =
                    column.key.isId() && Scalars.isWhole(column.scalar) == Scalars.isWhole(target.column.scalar);
            return (isId(target.column) && isAlike) || (shared >= 0 && (!isOwn || isId(target.column)));
        }
        // Small numbers are among any ids, and of two columns with the same values neither need refer to the other.
        return !isOwn
                && column.scalar != Scalar.INT
                && shared > 1
                && (!sheet.looksUnique(column) || sheet.rows() < target.sheet.rows());
    }

    private boolean namesOwnId(Sheet sheet, Cells column) {
        if (column.key.rank() < 0 || sheet.rows() < 2) {
            return false;
        }
        boolean isFirst = column.equals(sheet.columns.getFirst());
        if (column.key.stem().isEmpty()) {
            return column.key.isId() || isFirst;
        }
        return fit(column, sheet) == Fit.EXACT
                || (isFirst
                        && column.key.isId()
                        && sheets.stream().allMatch(other -> other.equals(sheet) || fit(column, other) == Fit.NONE));
    }

    private static Fit fit(Cells column, Sheet sheet) {
        return column.key.fit(sheet.subject());
    }
}
