package dev.coax.runtime.query;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value or condition that a source is asked to evaluate, in the names of its message. Conditions have SQL's three
 * values, and values compare as {@link Values} says.
 */
public sealed interface Term {
    /** A property of the message. In a {@link Search}, {@code table} is 0. */
    record Property(int table, String name) implements Term {
        // Each call of a query compares many, and a record's own methods are slow until the JIT's last tier.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Property property && table == property.table && name.equals(property.name);
        }

        @Override
        public int hashCode() {
            return 31 * table + name.hashCode();
        }
    }

    /** The whole message, as a column of a {@link Select} that does not group. */
    record Message(int table) implements Term {}

    /** A column, counted from 0, of the {@link Select} or {@link Select.Combined} that stands as this table. */
    record Output(int table, int index) implements Term {}

    /** A literal or parameter. A whole number is a {@code Long} if it fits one, whatever the property's class. */
    record Value(@Nullable Object value) implements Term {
        /** Widens whole numbers. */
        public Value {
            value = value == null ? null : Values.widened(value);
        }
    }

    /** A comparison. If just one side is a {@link Value}, it is the right. */
    record Compare(Term left, Comparison comparison, Term right) implements Term {}

    /** Equal to one of the values, which are like those of {@link Value} and never null. There is at least one. */
    record In(Term term, List<Object> values) implements Term {
        /** Widens whole numbers. */
        public In {
            Object[] widened = new Object[values.size()];
            int next = 0;
            for (Object value : values) {
                widened[next++] = Values.widened(value);
            }
            values = List.of(widened);
        }
    }

    /** SQL's {@code IS NULL}. */
    record IsNull(Term term) implements Term {}

    /** Text that has the other in it, in the same case; or a collection that has the element. */
    record Contains(Term whole, Term part) implements Term {}

    /** Two or more conditions that must all hold. */
    record And(List<Term> terms) implements Term {}

    /** Two or more conditions of which one must hold. */
    record Or(List<Term> terms) implements Term {}

    /** The opposite of a condition that is no {@link And}, {@link Or} or {@link Compare}. */
    record Not(Term term) implements Term {}

    /** Exact arithmetic: {@code operator} is one of {@code + - *}, and an overflow is an error. */
    record Arithmetic(Term left, char operator, Term right) implements Term {}

    /** One of the source's own functions, which gives a {@code type}. Its name is a Java identifier. */
    record Call(String function, List<Term> arguments, Class<?> type) implements Term {}

    /** An aggregate of the values that are not null. With no term, it counts rows. */
    record Aggregate(Aggregation function, @Nullable Term term, boolean isDistinct) implements Term {}

    /** Whether the select, which may name the tables around it, has a row. */
    record Exists(Select select) implements Term {}

    /** SQL's {@code IN}, over the one column of a select. */
    record Among(Term term, Select select) implements Term {}

    /** The one column of a select that has exactly one row. */
    record Single(Select select) implements Term {}
}
