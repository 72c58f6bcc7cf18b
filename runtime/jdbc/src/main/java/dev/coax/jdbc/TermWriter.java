package dev.coax.jdbc;

import dev.coax.runtime.query.Comparison;
import dev.coax.runtime.query.Select;
import dev.coax.runtime.query.Term;
import dev.coax.runtime.query.Values;
import dev.coax.runtime.row.ColumnType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes the terms of one select. */
final class TermWriter {
    private static final Pattern IDENTIFIER = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_$]*");
    // SQLite nests the terms of a list, up to 1000 deep.
    static final int MOST_TERMS = 400;

    private final SelectWriter statement;
    private final Scope scope;
    private final Flavor flavor;
    private final Keys keys;
    private final Numbers numbers;
    private final Comparisons comparisons;

    TermWriter(SelectWriter statement, Scope scope, Flavor flavor) {
        this.statement = statement;
        this.scope = scope;
        this.flavor = flavor;
        keys = new Keys(flavor);
        numbers = new Numbers(flavor);
        comparisons = new Comparisons(flavor, keys);
    }

    Keys keys() {
        return keys;
    }

    Operand operand(Term term) {
        return switch (term) {
            case Term.Property(int number, String name) -> {
                Scope.Entry table = scope.table(number);
                yield table.operand(table.stored().field(name));
            }
            case Term.Output(int number, int index) ->
                scope.table(number).outputs().get(index);
            case Term.Message _ -> throw new Declined("a whole message in that place");
            case Term.Value(Object value) -> literal(value);
            case Term.Arithmetic _ -> numbers.withinRange(arithmetic(term));
            case Term.Call call -> call(call);
            // SQL would give an aggregate of outer columns to the outer select.
            case Term.Aggregate aggregate -> scope.sealed(() -> aggregate(aggregate));
            case Term.Single(Select select) -> {
                Draft draft = statement.draft(select, scope);
                Operand only = draft.columns().getFirst().checked();
                yield only.seenFrom(scope, Sql.of("(#)", draft.sql(List.of(only.sql()))));
            }
            default -> Operand.condition(condition(term));
        };
    }

    List<Sql> conditions(List<Term> terms) {
        Declined.unless(terms.size() <= MOST_TERMS, "so many conditions");
        List<Sql> conditions = new ArrayList<>();
        for (Term term : terms) {
            conditions.add(condition(term));
        }
        return conditions;
    }

    Sql condition(Term term) {
        return switch (term) {
            case Term.Compare(Term left, Comparison how, Term right) -> compare(left, how, right);
            case Term.In(Term.Value(Object value), List<Object> values) ->
                value == null ? Sql.UNKNOWN : truth(values.stream().anyMatch(each -> Values.equal(value, each)));
            case Term.In in -> in(in, false);
            case Term.IsNull(Term.Value(Object value)) -> truth(value == null);
            case Term.IsNull(Term tested) ->
                Sql.of("(# IS NULL)", present(operand(tested)).sql());
            case Term.Contains(Term whole, Term part) -> contains(operand(whole), operand(part));
            case Term.And(List<Term> terms) -> Sql.of("(#)", Sql.join(" AND ", conditions(terms)));
            case Term.Or(List<Term> terms) -> Sql.of("(#)", Sql.join(" OR ", conditions(terms)));
            case Term.Not(Term opposite) -> Sql.of("(NOT #)", condition(opposite));
            case Term.Exists(Select select) -> {
                Draft draft = statement.draft(withoutColumns(select), scope);
                yield Sql.of("(EXISTS (#))", draft.named(draft.columns()));
            }
            case Term.Among(Term tested, Select select) -> {
                Draft draft = statement.draft(select, scope);
                Keys.Pair pair = keys.alike(operand(tested), draft.columns().getFirst());
                yield comparisons.among(pair, draft.sql(List.of(pair.right().sql())));
            }
            case Term.Value(Stencil.Blank blank) -> Objects.requireNonNull(write(blank, this::condition));
            case Term.Value(Object value) -> value == null ? Sql.UNKNOWN : truth(value.equals(true));
            default -> {
                Operand key = keys.key(operand(term));
                Declined.unless(key.form() == Form.Plain.BOOLEAN, "such a value as a condition");
                yield key.sql();
            }
        };
    }

    @Nullable
    Sql write(Stencil.Blank blank, Blanks.Writer writer) {
        return statement.blanks().write(blank, writer);
    }

    Sql in(Term.In in, boolean isLoose) {
        return comparisons.in(operand(in.term()), in.values(), isLoose);
    }

    private Sql compare(Term left, Comparison how, Term right) {
        if (!(right instanceof Term.Value(Object value))) {
            return comparisons.compare(operand(left), how, operand(right));
        }
        if (value == null || left.equals(new Term.Value(null))) {
            return Sql.UNKNOWN;
        }
        if (left instanceof Term.Value(Object other) && other != null) {
            return truth(how.holds(how.orders() ? Values.compare(other, value) : Values.equal(other, value) ? 0 : 1));
        }
        return comparisons.compare(operand(left), how, value);
    }

    private static Select withoutColumns(Select select) {
        return new Select(
                select.from(),
                select.where(),
                select.hints(),
                select.groups(),
                select.having(),
                List.of(new Term.Value(true)),
                List.of(),
                select.limit(),
                select.offset());
    }

    private static Sql truth(boolean holds) {
        return holds ? Sql.TRUE : Sql.FALSE;
    }

    /** An operand that is null just where the value is, which a function of the user's need not keep to. */
    private Operand present(Operand operand) {
        return operand.hasField(field -> field.declared().isConverted()) ? keys.key(operand) : operand;
    }

    private Sql contains(Operand whole, Operand part) {
        if (whole.form() == Form.Plain.NULL || part.form() == Form.Plain.NULL) {
            return Sql.UNKNOWN;
        }
        Keys.Pair pair = keys.alike(whole, part);
        Declined.unless(pair.left().form() == Form.Plain.TEXT, "contains, on anything but text");
        return flavor.contains(pair.left().sql(), pair.right().sql());
    }

    private Operand literal(@Nullable Object value) {
        flavor.requireKnown("a literal in that place");
        return switch (value) {
            case null -> Operand.computed(Sql.plain("NULL"), Form.Plain.NULL, ColumnType.TEXT);
            case Boolean holds -> Operand.condition(truth(holds));
            case Number number -> numbers.literal(number);
            case String text
            when flavor.knowsText() && Bound.text(flavor, text).isExact() ->
                Operand.computed(Sql.of("CAST(# AS VARCHAR)", Sql.bound(text)), Form.Plain.TEXT, ColumnType.TEXT);
            default -> throw new Declined("such a literal in that place");
        };
    }

    private Operand arithmetic(Term term) {
        return term instanceof Term.Arithmetic(Term left, char operator, Term right)
                ? numbers.arithmetic(arithmetic(left), operator, arithmetic(right))
                : keys.key(operand(term));
    }

    private Operand aggregate(Term.Aggregate aggregate) {
        Term term = aggregate.term();
        if (term == null) {
            return count("COUNT(*)", Sql.TRUE);
        }
        Operand operand = operand(term);
        return switch (aggregate.function()) {
            case COUNT ->
                aggregate.isDistinct()
                        ? count("COUNT(DISTINCT #)", keys.key(operand).sql())
                        : count("COUNT(#)", present(operand).checked().sql());
            case SUM -> numbers.sum(keys.key(operand), aggregate.isDistinct());
            case MIN, MAX -> keys.extreme(aggregate.function().name(), operand);
            case LIST -> throw new Declined("a list");
        };
    }

    private static Operand count(String template, Sql counted) {
        return Operand.computed(Sql.of(template, counted), Form.Plain.WHOLE, ColumnType.LONG);
    }

    private Operand call(Term.Call call) {
        Declined.unless(IDENTIFIER.matcher(call.function()).matches(), "a function of such a name");
        List<Sql> arguments = new ArrayList<>();
        for (Term argument : call.arguments()) {
            arguments.add(
                    argument instanceof Term.Value(Object value)
                            ? Calls.argument(statement.dialect(), value)
                            : Calls.argument(operand(argument)));
        }
        return Calls.result(flavor, Sql.of(call.function() + "(#)", Sql.join(", ", arguments)), call.type());
    }
}
