package dev.coax.processor.search.warehouse.proof;

import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Item;
import dev.coax.processor.model.query.Kinds;
import dev.coax.processor.model.query.Operator;
import dev.coax.processor.model.query.Scan;
import dev.coax.processor.model.query.Uses;
import dev.coax.processor.model.query.Wording;
import dev.coax.runtime.query.Comparison;
import dev.coax.runtime.query.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row of a query, with its values as terms and its conditions as facts. What is not bound is unknown. */
final class Reading {
    private final Theory theory;
    private final Frame frame;
    private final Consumer<Fact> definitions;
    private final Map<Scan, Function<Attribute, Term>> rows = new HashMap<>();
    private final Map<Expression, Term> terms = new HashMap<>();
    /** The tables that have been read without being bound. */
    final Set<Scan> unbound = new HashSet<>();
    /** Whether the row may be merged into one whose values are only equal to its own, as 1.5 is to 1.50. */
    boolean respells;

    /**
     * A row that comes by a frame.
     *
     * @param definitions is told what is so by the meaning of the terms that are made
     */
    Reading(Theory theory, Frame frame, Consumer<Fact> definitions) {
        this.theory = theory;
        this.frame = frame;
        this.definitions = definitions;
    }

    void bind(Scan scan, Term entity) {
        bind(scan, attribute -> theory.attribute(entity, attribute));
    }

    void bind(Scan scan, Function<Attribute, Term> row) {
        rows.put(scan, row);
    }

    Term variable(Scan scan) {
        return term(scan.id.getFirst());
    }

    private Function<Attribute, Term> row(Scan scan) {
        if (!rows.containsKey(scan)) {
            Expression link = frame.links.get(scan);
            if (link == null) {
                unbound.add(scan);
            }
            bind(
                    scan,
                    link != null
                            ? term(link)
                            : Term.unknown(
                                    Spelling.isWord(scan.alias) ? scan.alias : null, theory.entity(scan.type), true));
        }
        return Objects.requireNonNull(rows.get(scan));
    }

    /** What is so of any row that comes by the frame. */
    Fact facts() {
        List<Fact> facts = new ArrayList<>(joined(frame));
        for (Item.Outer join : frame.leftJoins) {
            List<Frame> inner = Frame.of(join.block());
            if (inner.size() == 1) {
                Term present = term(join.present());
                Stream<Fact> nulls = inner.getFirst().variables.stream()
                        .filter(scan -> Uses.defined(join).containsAll(scan.id))
                        .map(scan -> Fact.absent(variable(scan)));
                facts.add(Fact.any(
                        new Fact.All(Stream.concat(Stream.of(Fact.absent(present)), nulls)
                                .toList()),
                        Fact.all(Fact.present(present), new Fact.All(joined(inner.getFirst())))));
            }
        }
        return new Fact.All(facts);
    }

    private List<Fact> joined(Frame part) {
        return Stream.concat(
                        part.variables.stream().map(scan -> Fact.present(variable(scan))),
                        part.conditions.stream().map(this::isTrue))
                .toList();
    }

    Fact isTrue(Expression condition) {
        return truth(condition, true);
    }

    /** That it is false or unknown. */
    Fact isNotTrue(Expression condition) {
        return truth(condition, false);
    }

    private Fact truth(Expression condition, boolean isSo) {
        List<Expression> parts = condition.arguments();
        Operator operator = condition instanceof Expression.Apply apply ? apply.operator() : null;
        return switch (operator) {
            case Operator.Basic.AND, Operator.Basic.OR -> {
                List<Fact> facts = parts.stream().map(part -> truth(part, isSo)).toList();
                yield (operator == Operator.Basic.AND) == isSo ? new Fact.All(facts) : new Fact.Any(facts);
            }
            case Operator.IsNull(boolean isNegated) ->
                isNegated == isSo ? Fact.present(term(parts.getFirst())) : Fact.absent(term(parts.getFirst()));
            case Operator.Compare(Comparison how) -> {
                Term left = term(parts.getFirst());
                Term right = term(parts.getLast());
                yield isSo
                        ? Fact.all(
                                Fact.present(left),
                                Fact.present(right),
                                compare(parts.getFirst(), how, parts.getLast()))
                        : Fact.any(
                                Fact.absent(left),
                                Fact.absent(right),
                                compare(parts.getFirst(), how.negated(), parts.getLast()));
            }
            case Operator.In(boolean isNegated)
            when Formulas.is(parts.getLast(), Operator.Basic.LISTED) -> {
                Expression any = Formulas.or(parts.getLast().arguments().stream()
                        .map(each -> Formulas.equal(parts.getFirst(), each))
                        .toList());
                yield truth(isNegated ? Formulas.not(any) : any, isSo);
            }
            case Operator.Basic.NOT -> is(parts.getFirst(), Term.FALSE, isSo);
            case Operator.In(boolean isNegated) when isNegated -> is(Formulas.not(condition), Term.FALSE, isSo);
            case Operator.Contains(boolean isNegated) when isNegated -> is(Formulas.not(condition), Term.FALSE, isSo);
            case null, default -> is(condition, Term.TRUE, isSo);
        };
    }

    private Fact is(Expression value, Term truth, boolean isSo) {
        return isSo ? new Fact.Same(term(value), truth) : new Fact.Apart(term(value), truth);
    }

    private Fact compare(Expression first, Comparison how, Expression second) {
        Term left = term(first).value();
        Term right = term(second).value();
        // No whole number lies between 0 and 1.
        if ((how == Comparison.LESS || how == Comparison.GREATER)
                && Kinds.isWhole(first.type())
                && second instanceof Expression.Literal(Long bound, Type type)
                && bound != Long.MIN_VALUE
                && bound != Long.MAX_VALUE) {
            return how == Comparison.LESS
                    ? compare(first, Comparison.AT_MOST, new Expression.Literal(bound - 1, type))
                    : compare(first, Comparison.AT_LEAST, new Expression.Literal(bound + 1, type));
        }
        Fact.Order atMost = theory.isExact(first.type()) || Kinds.isNumber(first.type())
                ? Fact.Order.LESS_OR_SAME
                : Fact.Order.NOT_GREATER;
        return switch (how) {
            case EQUAL -> new Fact.Same(left, right);
            case NOT_EQUAL -> new Fact.Apart(left, right);
            case LESS -> new Fact.Below(left, right, Fact.Order.LESS);
            case AT_MOST -> new Fact.Below(left, right, atMost);
            case GREATER -> new Fact.Below(right, left, Fact.Order.LESS);
            case AT_LEAST -> new Fact.Below(right, left, atMost);
        };
    }

    Term term(Expression value) {
        Term term = terms.get(value);
        if (term == null) {
            term = fresh(value);
            if (respells && !term.isExact && !value.isFixed()) {
                Term other = Term.unknown(term.text(), null, false);
                definitions.accept(new Fact.Same(other.value(), term.value()));
                term = other;
            }
            terms.put(value, term);
        }
        return term;
    }

    private Term fresh(Expression value) {
        return switch (value) {
            case Expression.Slot slot when frame.columns.containsKey(slot) -> term(frame.columns.get(slot));
            case Expression.Slot slot
            when frame.scans.containsKey(slot) -> {
                Scan scan = Objects.requireNonNull(frame.scans.get(slot));
                yield scan.has(slot)
                        ? row(scan).apply(scan.attribute(slot))
                        : new Term(
                                Term.Symbol.strict("exists", 1, true), List.of(variable(scan)), () -> null, null, true);
            }
            case Expression.Literal(Object known, Type type) when known == null -> Term.NULL;
            case Expression.Literal literal ->
                constant(
                        value,
                        theory.desk.types.isEnum(literal.type())
                                ? List.of(literal.type().plain(), Objects.requireNonNull(literal.value()))
                                : Objects.requireNonNull(literal.value()));
            case Expression.Parsed parsed when parsed.known() != null -> constant(value, parsed.known());
            case Expression.Parsed parsed ->
                new Term(
                        Term.Symbol.any(
                                List.of(parsed.literal().text(), parsed.type().plain())),
                        List.of(),
                        () -> text(value),
                        null,
                        theory.isExact(value.type()));
            case Expression.Apply apply -> applied(apply);
            default -> Term.unknown(null, null, theory.isExact(value.type()));
        };
    }

    private Term constant(Expression literal, Object known) {
        String text = new Wording().of(literal);
        Term constant = Term.constant(known instanceof List<?> ? known : Values.key(known), text);
        if (theory.isExact(literal.type())) {
            return constant;
        }
        Term spelled = new Term(Term.Symbol.any(List.of(known)), List.of(), () -> text, null, false);
        definitions.accept(new Fact.Same(spelled.value(), constant));
        return spelled;
    }

    private Term applied(Expression.Apply apply) {
        List<Term> arguments = apply.arguments().stream().map(this::term).toList();
        boolean isExact = theory.isExact(apply.type());
        boolean isSameType = !arguments.isEmpty()
                && apply.type().plain().equals(apply.first().type().plain());
        // A list that becomes a set does not keep its value.
        boolean keepsValue = apply.operator() instanceof Operator.Convert convert
                ? convert.keepsMeaning() && (isSameType || !theory.desk.types.isContainer(apply.type()))
                : apply.operator() == Operator.Basic.WIDEN && !Kinds.isFloating(apply.type());
        if (keepsValue
                && ((isExact && arguments.getFirst().isExact)
                        || (isSameType && apply.type().parts().isEmpty()))) {
            return arguments.getFirst();
        }
        Term term = new Term(Symbols.of(theory.desk, apply, keepsValue), arguments, () -> text(apply), null, isExact);
        if (keepsValue) {
            definitions.accept(new Fact.Same(term.value(), arguments.getFirst().value()));
        } else if (apply.operator() == Operator.Basic.CASE) {
            define(term, apply.first(), arguments.get(1), arguments.getLast());
        } else if (apply.operator() == Operator.Basic.UNLESS || apply.operator() == Operator.Basic.UNLESS_ABSENT) {
            define(term, apply.first(), Term.NULL, arguments.getLast());
        } else if (apply.operator() == Operator.Basic.COALESCE) {
            define(term, Formulas.isNull(apply.first()), arguments.getLast(), arguments.getFirst());
        } else if (apply.operator() instanceof Operator.Arithmetic operation && Kinds.isExact(apply.type())) {
            compute(term, operation, arguments.stream().map(Term::value).toList());
        } else if (isCondition(apply.operator())) {
            Expression opposite = Formulas.not(apply);
            definitions.accept(Fact.any(
                    Fact.all(isTrue(apply), new Fact.Same(term, Term.TRUE)),
                    Fact.all(isTrue(opposite), new Fact.Same(term, Term.FALSE)),
                    Fact.all(isNotTrue(apply), isNotTrue(opposite), Fact.absent(term))));
        }
        return term;
    }

    /** Exact arithmetic depends only on values, and a sum or a product not on their order. */
    private void compute(Term result, Operator.Arithmetic operation, List<Term> values) {
        boolean commutes = operation.symbol() == '+' || operation.symbol() == '*';
        for (List<Term> sides : commutes ? List.of(values, values.reversed()) : List.of(values)) {
            Term computed = new Term(Term.Symbol.strict(operation, sides.size(), true), sides, () -> null, null, true);
            definitions.accept(new Fact.Same(result.value(), computed));
        }
    }

    private static boolean isCondition(Operator operator) {
        return operator instanceof Operator.Compare
                || operator instanceof Operator.IsNull
                || operator == Operator.Basic.AND
                || operator == Operator.Basic.OR
                || operator == Operator.Basic.NOT;
    }

    private void define(Term term, Expression condition, Term then, Term otherwise) {
        definitions.accept(Fact.any(
                Fact.all(isTrue(condition), same(term, then)), Fact.all(isNotTrue(condition), same(term, otherwise))));
    }

    // A value is compared by its class's own term only where both sides of a choice have that class.
    private static Fact same(Term left, Term right) {
        return left.isExact == right.isExact ? new Fact.Same(left, right) : new Fact.Same(left.value(), right.value());
    }

    /** An expression in the words of the terms that it reads, or null if one has none. */
    @Nullable
    String text(Expression value) {
        if (value.hasNested()
                || Uses.free(value).stream().anyMatch(slot -> term(slot).text() == null)) {
            return null;
        }
        return new Wording().of(value.replace(part -> {
            boolean isOfEntities = (part instanceof Expression.Apply apply
                            && (apply.operator() instanceof Operator.IsNull
                                    || (apply.operator() instanceof Operator.Compare(Comparison how) && !how.orders())))
                    && part.arguments().stream()
                            .allMatch(side -> side instanceof Expression.Slot && term(side).entity != null);
            return isOfEntities ? part.replace(side -> named(side, Term::text)) : named(part, Term::valueText);
        }));
    }

    private @Nullable Expression named(Expression part, Function<Term, @Nullable String> text) {
        return part instanceof Expression.Slot slot
                ? new Expression.Slot(-slot.id(), Objects.requireNonNull(text.apply(term(slot))), slot.type(), false)
                : null;
    }
}
