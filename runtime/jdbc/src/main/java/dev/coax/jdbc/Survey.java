package dev.coax.jdbc;

import dev.coax.runtime.row.ColumnType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds out what the columns of a SQLite table or query hold, where their declared types do not say enough. A scan's
 * answer is kept until anything in the database changes.
 */
final class Survey {
    private static final int MOST_CODES = 256;
    private static final int MOST_SHAPES = 12;
    private static final int MOST_SCALE = 6;
    private static final int PLAN_WIDTH = 4;

    private final Origin origin;
    private final Map<Field, Form> forms = new HashMap<>();
    private final Map<Field, Form> scales = new HashMap<>();
    private final Map<Field, Boolean> clean = new HashMap<>();
    private final Map<Field, Boolean> indexed = new HashMap<>();
    private final Snapshot snapshot;
    private final Map<Field, Boolean> withText = new HashMap<>();
    private final List<BooleanSupplier> answers = new ArrayList<>();

    Survey(Origin origin) {
        this.origin = origin;
        snapshot = new Snapshot(origin);
    }

    /** Lets others change the database again. Until then, a statement sees the rows that the answers were about. */
    void release() {
        answers.clear();
        withText.clear();
        snapshot.release();
    }

    /** For each answer from the data since its last release, a test that it would be the same now. */
    List<BooleanSupplier> answers() {
        return answers;
    }

    Form form(Field field) {
        ColumnType type = field.declared().type();
        if (type == ColumnType.TEXT && !origin.session().flavor().knowsText()) {
            return Form.Plain.OPAQUE;
        }
        return field.misfit() != null ? plain(field) : remembered(forms, field, this::scan);
    }

    /** The {@link Form.Scaled} that every number in the column fits. */
    Form.Scaled scaled(Field field) {
        if (remembered(scales, field, this::scanScale) instanceof Form.Scaled scaled) {
            return scaled;
        }
        throw new Declined("arithmetic on decimals of so many digits");
    }

    /** Whether a field that needs a guard has no cell of the wrong type. */
    boolean isClean(Field field) {
        return remembered(clean, field, _ -> find(field, Objects.requireNonNull(field.misfit())) == null);
    }

    /**
     * Has an index show that a column of numbers holds no text, and says whether there is such an index. A statement that
     * used it would never come to that text, so it is declined if there is any.
     */
    boolean rulesOutText(Field field) {
        Sql text = Sql.of("SELECT 1 FROM # t WHERE # LIMIT 1", origin.source(), Guards.isText(field.in("t")));
        boolean isIndexed = indexed.computeIfAbsent(
                field,
                _ -> origin.rows(Sql.of("EXPLAIN QUERY PLAN #", text), PLAN_WIDTH).stream()
                        .noneMatch(step -> String.valueOf(step[PLAN_WIDTH - 1]).startsWith("SCAN")));
        Declined.unless(
                !isIndexed
                        || !noted(() -> withText.computeIfAbsent(
                                field, _ -> !origin.rows(text, 1).isEmpty())),
                "an order of numbers that have text among them");
        return isIndexed;
    }

    private <V> V remembered(Map<Field, V> known, Field field, Function<Field, V> scan) {
        return noted(() -> {
            if (snapshot.holdAndTellChange()) {
                forms.clear();
                scales.clear();
                clean.clear();
            }
            return known.computeIfAbsent(field, scan);
        });
    }

    private <V> V noted(Supplier<V> question) {
        V answer = question.get();
        answers.add(() -> answer.equals(question.get()));
        return answer;
    }

    private static Form plain(Field field) {
        return switch (field.declared().type()) {
            case TEXT -> Form.Plain.COLLATED;
            case LONG -> Form.Plain.WHOLE;
            case DECIMAL ->
                field.column().storage().kind() == Storage.Kind.DOUBLE ? Form.Plain.DOUBLE : Form.Plain.DECIMAL;
            default -> Form.Plain.DOUBLE;
        };
    }

    private Form scan(Field field) {
        Class<?> scalar = field.declared().scalar();
        if (scalar == Enum.class || scalar == Boolean.class || field.declared().isConverted()) {
            return codes(field);
        }
        if (!field.isVerbatim() || scalar == Float.class || scalar == BigInteger.class) {
            return Form.Plain.OPAQUE;
        }
        // A comparison applies a column's affinity to the other side too. A query may hide it, and a plus takes it off.
        Storage.Kind kind = field.column().storage().kind();
        boolean keepsText = kind == Storage.Kind.TEXT || kind == Storage.Kind.NO_AFFINITY;
        return switch (field.declared().type()) {
            case BYTES, BOOLEAN -> Form.Plain.OPAQUE;
            case TEXT ->
                keepsText
                        ? plainUnless(field, "typeof(#) <> 'text' OR (# < '9e9') <> (+# < '9e9')")
                        : Form.Plain.OPAQUE;
            case LONG -> plainUnless(field, "typeof(#) <> 'integer' OR " + Guards.notWhole(scalar));
            // Beyond 2^53 a double stands for another integer than it equals.
            case DECIMAL, DOUBLE ->
                plainUnless(field, "typeof(#) NOT IN ('integer', 'real') OR # NOT BETWEEN -9e15 AND 9e15");
            case UUID, DATE, TIME, DATE_TIME, INSTANT, OFFSET_DATE_TIME -> shapes(field);
        };
    }

    private Form plainUnless(Field field, String misfit) {
        return find(field, misfit) == null ? plain(field) : Form.Plain.OPAQUE;
    }

    private @Nullable Object find(Field field, String condition) {
        List<@Nullable Object[]> rows = origin.rows(over(field, "SELECT #", " AND (" + condition + ") LIMIT 1"), 1);
        return rows.isEmpty() ? null : rows.getFirst()[0];
    }

    private Sql over(Field field, String select, String rest) {
        Sql cell = field.in("t");
        return Sql.of(
                "# FROM # t WHERE #", Sql.of(select, cell), origin.source(), Sql.of("# IS NOT NULL" + rest, cell));
    }

    private Form codes(Field field) {
        List<@Nullable Object[]> rows =
                origin.rows(over(field, "SELECT DISTINCT # COLLATE BINARY", " LIMIT " + (MOST_CODES + 1)), 1);
        Map<Object, Object> byCell = new LinkedHashMap<>();
        boolean areBits = field.isVerbatim();
        for (@Nullable Object[] row : rows) {
            Object cell = Objects.requireNonNull(row[0]);
            Object value = field.attempt(cell);
            if (!(value instanceof Enum<?> || value instanceof Boolean) || rows.size() > MOST_CODES) {
                return Form.Plain.OPAQUE;
            }
            areBits &= cell instanceof Long;
            byCell.put(cell, value);
        }
        return areBits ? Form.Plain.BOOLEAN : byCell.isEmpty() ? Form.Plain.OPAQUE : new Form.Coded(byCell);
    }

    private Form shapes(Field field) {
        ColumnType type = field.declared().type();
        List<Shape> shapes = new ArrayList<>();
        StringJoiner known = new StringJoiner(" OR ").add("0");
        Object cell;
        while ((cell = find(field, "typeof(#) <> 'text' OR NOT (" + known + ')')) != null) {
            Shape shape = cell instanceof String text && field.attempt(text) != null ? Shape.of(type, text) : null;
            if (shape == null || shapes.contains(shape) || shapes.size() == MOST_SHAPES) {
                return Form.Plain.OPAQUE;
            }
            shapes.add(shape);
            known.add(shape.test());
        }
        return shapes.isEmpty() ? Shape.fullest(type) : shapes.size() == 1 ? shapes.getFirst() : new Form.Mixed();
    }

    // Each scan stops at the first cell that needs more digits, so only the last goes far.
    private Form scanScale(Field field) {
        int scale = 0;
        int wholeDigits = 0;
        while (scale <= MOST_SCALE && scale + wholeDigits <= Numbers.MOST_DIGITS) {
            Object cell = find(
                    field,
                    "# NOT BETWEEN -1e" + wholeDigits + " AND 1e" + wholeDigits + " OR # <> " + Numbers.scaling(scale)
                            + " / 1e" + scale);
            if (cell == null) {
                return new Form.Scaled(scale, Math.pow(10, scale + wholeDigits));
            }
            if (!(cell instanceof Number && Cells.attempt(cell, ColumnType.DECIMAL) instanceof BigDecimal number)) {
                break;
            }
            int before = scale + wholeDigits;
            scale = Math.max(scale, number.stripTrailingZeros().scale());
            wholeDigits = Math.max(wholeDigits, number.precision() - number.scale());
            if (scale + wholeDigits == before) {
                break;
            }
        }
        return Form.Plain.OPAQUE;
    }
}
