package dev.coax.jdbc;

import dev.coax.runtime.query.Comparison;
import dev.coax.runtime.query.Relation;
import dev.coax.runtime.query.Select;
import dev.coax.runtime.query.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A select with its tests of a column against values cut out, so that selects which differ only in those are equal. */
final class Stencil {
    private final List<Term> tests = new ArrayList<>();
    private final Select select;

    /**
     * What stands for a test, as a {@link Term.Value}.
     *
     * @param index its place among {@link #tests}
     * @param kind what else of the test is sure to change its SQL
     */
    record Blank(int index, Term column, Object kind) {}

    Stencil(Select whole) {
        select = cut(whole);
    }

    /** The select, with a {@link Blank} for each test. */
    Select select() {
        return select;
    }

    List<Term> tests() {
        return tests;
    }

    private Select cut(Select whole) {
        return new Select(
                each(whole.from(), this::cut),
                cut(whole.where()),
                cut(whole.hints()),
                whole.groups(),
                whole.having(),
                whole.columns(),
                whole.order(),
                whole.limit(),
                whole.offset());
    }

    private Select.From cut(Select.From from) {
        Relation relation = switch (from.relation()) {
            case Select.Messages messages -> messages;
            case Select nested -> cut(nested);
            case Select.Combined both -> new Select.Combined(cut(both.left()), both.how(), cut(both.right()));
        };
        return new Select.From(from.table(), relation, from.on() == null ? null : cut(from.on()));
    }

    private List<Term> cut(List<Term> conditions) {
        return each(conditions, this::cut);
    }

    private Term cut(Term condition) {
        return switch (condition) {
            case Term.Compare(Term left, Comparison how, Term.Value _) -> blank(condition, left, how);
            case Term.In(Term tested, List<Object> values) -> blank(condition, tested, Lists.padded(values.size()));
            case Term.Contains(Term whole, Term.Value _) -> blank(condition, whole, Term.Contains.class);
            case Term.And(List<Term> terms) -> new Term.And(cut(terms));
            case Term.Or(List<Term> terms) -> new Term.Or(cut(terms));
            case Term.Not(Term opposite) -> new Term.Not(cut(opposite));
            case Term.Exists(Select nested) -> new Term.Exists(cut(nested));
            case Term.Among(Term tested, Select nested) -> new Term.Among(tested, cut(nested));
            default -> condition;
        };
    }

    // Anything but a column may hold a select, whose tables would get new names each time that it is written.
    private Term blank(Term test, Term tested, Object kind) {
        if (!(tested instanceof Term.Property || tested instanceof Term.Output)) {
            return test;
        }
        tests.add(test);
        return new Term.Value(new Blank(tests.size() - 1, tested, kind));
    }

    private static <T> List<T> each(List<T> parts, UnaryOperator<T> change) {
        if (parts.isEmpty()) {
            return parts;
        }
        List<T> changed = new ArrayList<>(parts);
        changed.replaceAll(change);
        return changed;
    }
}
