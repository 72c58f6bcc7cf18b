package dev.coax.jdbc;

import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.query.Comparison;
import dev.coax.runtime.query.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes comparisons, in a way that indexes can serve wherever the meaning allows. */
final class Comparisons {
    private static final int MOST_LISTED = 16;

    private final Flavor flavor;
    private final Keys keys;
    private @Nullable Sql firstWithLongList;

    Comparisons(Flavor flavor, Keys keys) {
        this.flavor = flavor;
        this.keys = keys;
    }

    Sql compare(Operand first, Comparison how, Operand second) {
        if (first.form() == Form.Plain.NULL || second.form() == Form.Plain.NULL) {
            return Sql.UNKNOWN;
        }
        Keys.Pair pair = keys.alike(first, second);
        if (how.orders()) {
            Sql test = infix(keys.order(pair.left()), how, keys.order(pair.right()));
            return Guards.orText(test, how.holds(-1) ? first : second);
        }
        Sql exact = infix(pair.left().sql(), how, pair.right().sql());
        // PostgreSQL could not choose between two collations, and H2 may pad one side only.
        return how == Comparison.EQUAL && flavor.isSqlite() && first.form() == Form.Plain.COLLATED
                ? both(infix(first.sql(), how, second.sql()), exact)
                : exact;
    }

    Sql compare(Operand operand, Comparison how, Object value) {
        if (operand.form() instanceof Form.Coded coded) {
            return coded(operand, coded, other -> how.holds(Values.compare(other, value)));
        }
        Operand key = keys.key(operand);
        Bound bound = Bound.of(flavor, key, value);
        if (!how.orders()) {
            if (!mayEqual(key, bound)) {
                return always(key, how == Comparison.NOT_EQUAL);
            }
            Sql bare = Sql.bound(bound.floor());
            Sql exact = infix(key.sql(), how, bare);
            return how == Comparison.EQUAL && operand.form() == Form.Plain.COLLATED
                    ? both(infix(operand.sql(), how, bare), exact)
                    : exact;
        }
        Declined.unless(bound.floor() != null, "a comparison with a value that no column could hold");
        Comparison withFloor = bound.isExact() ? how : how.holds(-1) ? Comparison.AT_MOST : Comparison.GREATER;
        Sql test = infix(keys.order(key), withFloor, keys.order(key.as(Sql.bound(bound.floor()))));
        return how.holds(-1) ? Guards.orText(test, operand) : test;
    }

    /** Equality with any of the values. If it is loose, it may also hold of text that a collation takes as equal. */
    Sql in(Operand operand, List<Object> values, boolean isLoose) {
        if (operand.form() instanceof Form.Coded coded) {
            return coded(operand, coded, new HashSet<>(values)::contains);
        }
        Operand key = keys.key(operand);

        List<Object> cells = new ArrayList<>(values.size());
        for (Object value : values) {
            Bound bound = Bound.of(flavor, key, value);
            if (mayEqual(key, bound)) {
                cells.add(Objects.requireNonNull(bound.floor()));
            }
        }
        if (cells.isEmpty()) {
            return isLoose ? Sql.FALSE : always(key, false);
        }
        boolean isLong = cells.size() > MOST_LISTED;
        Sql list = Lists.of(flavor, cells, isLong);
        if (isLong && firstWithLongList == null) {
            firstWithLongList = key.sql();
        }
        // SQLite would look each pair of values up in an index of two columns, taking both lists to be short.
        String template = flavor.isSqlite() && isLong && !key.sql().equals(firstWithLongList) ? "(+# #)" : "(# #)";
        Sql exact = Sql.of(template, key.sql(), list);
        // H2 loses rows when it looks a query's text up in an index that ignores case.
        if (operand.form() != Form.Plain.COLLATED || (flavor.isH2() && isLong)) {
            return exact;
        }
        Sql indexed = Sql.of(template, operand.sql(), list);
        return isLoose ? indexed : both(indexed, exact);
    }

    /** Equality of the left key with any row of the select, whose column is the right. */
    Sql among(Keys.Pair pair, Sql select) {
        Field left = pair.left().field();
        // To use an index, H2 converts the rows to its type, and fails at one that does not fit.
        boolean hidesIndex = flavor.isH2()
                && left != null
                && !pair.right()
                        .hasField(right ->
                                right.column().storage().equals(left.column().storage()));
        return Sql.of(
                "(# IN (#))",
                Sql.of(hidesIndex ? "COALESCE(#, #)" : "#", pair.left().sql()),
                select);
    }

    private boolean mayEqual(Operand key, Bound bound) {
        Field field = key.field();
        Object cell = bound.floor();
        if (field == null || cell == null || !bound.isExact()) {
            return bound.isExact();
        }
        // H2 converts a list to the column's type, and fails at a value that does not fit.
        if (flavor.isH2()) {
            return new Fit(field.column().storage(), "").apply(cell, new Problems()) != null;
        }
        // SQLite puts a value in place of the column that equals it, and so would show it to the guard.
        return !field.needsGuard() || field.attempt(cell) != null;
    }

    private Sql coded(Operand operand, Form.Coded coded, Predicate<Object> isWanted) {
        List<Object> cells = new ArrayList<>();
        coded.byCell().forEach((cell, value) -> {
            if (isWanted.test(value)) {
                cells.add(cell);
            }
        });
        return cells.isEmpty()
                ? always(operand, false)
                : Sql.of("(# COLLATE BINARY #)", operand.sql(), Lists.of(flavor, cells, false));
    }

    /** This answer for every value, and unknown for null. */
    private static Sql always(Operand operand, boolean answer) {
        return Sql.of(answer ? "(# IS NOT NULL OR 1 = NULL)" : "(# IS NULL AND 1 = NULL)", operand.sql());
    }

    private static Sql infix(Sql left, Comparison how, Sql right) {
        return Sql.of("(# " + how.symbol() + " #)", left, right);
    }

    private static Sql both(Sql indexed, Sql exact) {
        return Sql.of("(# AND #)", indexed, exact);
    }
}
