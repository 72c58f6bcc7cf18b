package dev.coax.jdbc;

import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.row.Column;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps SQLite from using a cell of the wrong type, which any of its columns may hold. A statement tests the rows that
 * meet its other conditions, so indexes still serve those, and fails at such a cell. A second one then finds the cell.
 */
final class Guards {
    /** SQLite has no way to raise an error in a query, but this overflows. */
    static final String FAIL = "abs(-9223372036854775808)";

    private Guards() {}

    /**
     * The condition that a cell, {@code #}, is of the wrong type, where the column's affinity gives the right one to all
     * that could be read. Otherwise null.
     */
    static @Nullable String misfit(Origin origin, Column declared, Storage storage) {
        // ANY has no affinity in a strict table.
        if (storage.dialect() != Dialect.SQLITE || storage.typeName().equalsIgnoreCase("ANY") || origin.hidesTypes()) {
            return null;
        }
        Class<?> scalar = declared.scalar();
        boolean isNumeric = storage.makesNumbers();
        boolean keepsIntegers = isNumeric && storage.kind() != Storage.Kind.DOUBLE;
        // Numbers sort before text, and text before blobs. These cost less than calls of typeof.
        return switch (declared.type()) {
            case TEXT -> storage.kind() == Storage.Kind.TEXT ? "# >= x''" : null;
            case LONG -> keepsIntegers ? notWhole(scalar) : null;
            case DECIMAL -> isNumeric && scalar == BigDecimal.class ? "# >= 9e999 OR # <= -9e999" : null;
            case DOUBLE -> isNumeric && scalar == Double.class ? "# > 9e999" : null;
            default -> null;
        };
    }

    /** The condition that a cell, {@code #}, is no number that this class of whole numbers holds. */
    static String notWhole(Class<?> scalar) {
        int spare = scalar == Integer.class ? 32 : scalar == Short.class ? 48 : scalar == Byte.class ? 56 : 0;
        return spare == 0 ? "# <> (# | 0)" : "# <> (# << " + spare + " >> " + spare + ')';
    }

    /** The condition that a cell is text or a blob, in a form that an index serves. */
    static Sql isText(Sql cell) {
        return Sql.of("# >= ''", cell);
    }

    /** A test that a number is low enough, which also lets text through to the guard. It would pass for too high. */
    static Sql orText(Sql test, Operand number) {
        Field field = number.field();
        boolean couldHide = number.owner() != null
                && field != null
                && field.mayHoldText()
                && !field.origin().survey().rulesOutText(field);
        return couldHide ? Sql.of("(# OR #)", test, isText(number.sql())) : test;
    }

    /** The failure to report for a statement that guarded these fields. */
    static RuntimeException explain(DatabaseException failure, Set<Field> guarded) {
        if (!String.valueOf(failure.getMessage()).endsWith("integer overflow")) {
            return failure;
        }
        for (Field field : guarded) {
            Origin origin = field.origin();
            List<Sql> cells = new ArrayList<>();
            origin.fields().forEach(each -> cells.add(each.in("t")));
            Sql misfit = Sql.of(Objects.requireNonNull(field.misfit()), field.in("t"));
            List<@Nullable Object[]> rows = origin.rows(
                    Sql.of("SELECT # FROM # t WHERE # LIMIT 1", Sql.join(", ", cells), origin.source(), misfit),
                    cells.size());
            if (!rows.isEmpty()) {
                return explain(field, rows.getFirst());
            }
        }
        return failure;
    }

    private static RuntimeException explain(Field field, @Nullable Object[] row) {
        Problems problems = new Problems();
        var _ = field.read(Objects.requireNonNull(row[field.index()]), problems);
        if (!problems.since(0)) {
            problems.add(field.declared().property(), null, "is stored as another type, so SQL cannot compare it");
        }
        return field.origin().unreadable(row, problems);
    }
}
