package dev.coax.processor.search.query.check;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.query.Block;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Fold;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Kinds;
import dev.coax.processor.model.query.Operator;
import dev.coax.processor.search.query.Refused;
import dev.coax.processor.syntax.QueryParser.CallContext;
import dev.coax.processor.syntax.QueryParser.ChoiceContext;
import dev.coax.processor.syntax.QueryParser.DottedContext;
import dev.coax.processor.syntax.QueryParser.ExistenceContext;
import dev.coax.processor.syntax.QueryParser.ExprContext;
import dev.coax.processor.syntax.QueryParser.LiteralContext;
import dev.coax.processor.syntax.QueryParser.NamedContext;
import dev.coax.processor.syntax.QueryParser.NegativeContext;
import dev.coax.processor.syntax.QueryParser.OperationContext;
import dev.coax.processor.syntax.QueryParser.ParameterContext;
import dev.coax.processor.syntax.QueryParser.ParenthesesContext;
import dev.coax.processor.syntax.QueryParser.SubqueryContext;
import dev.coax.processor.syntax.QueryParser.ValueContext;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Checks the values of a query. */
final class Terms {
    private final Checker checker;
    private final Typing typing;

    /** The nested queries over each select's tables. One that is written twice is one value, as grouping needs. */
    private final IdentityHashMap<Map<String, Thing>, Map<String, Thing>> nested = new IdentityHashMap<>();

    Terms(Checker checker) {
        this.checker = checker;
        this.typing = checker.typing;
    }

    Thing thing(ExprContext expr, Names names) {
        ValueContext bare = Syntax.bare(expr);
        return bare != null ? thing(bare, names) : new Thing.Plain(Limits.small(checker.conditions.value(expr, names)));
    }

    Expression value(ExprContext expr, Names names) {
        return Syntax.within(expr, () -> checker.results.value(thing(expr, names)));
    }

    Expression value(ValueContext value, Names names) {
        return Syntax.within(value, () -> scalar(thing(value, names)));
    }

    /** The value of something that is compared or computed with. */
    Expression scalar(Thing thing) {
        Name entity = Things.entityOf(thing);
        if (entity != null || Things.typeOf(thing) == null) {
            String what = entity != null ? "an object of " + entity : Things.isMany(thing) ? "a list" : "a row";
            throw Typing.wrong(
                    "This is " + what + ", where one value is needed", "name a property or a column, or aggregate it");
        }
        return checker.results.value(thing);
    }

    Thing thing(ValueContext value, Names names) {
        if (value instanceof DottedContext dotted) {
            Thing holder = thing(dotted.value(), names);
            return Syntax.within(dotted.word(), () -> checker.things.property(holder, Syntax.name(dotted.word())));
        }
        Map<String, Thing> known = nested.computeIfAbsent(names.tables(), _ -> new HashMap<>());
        Thing thing = known.get(Syntax.written(value));
        if (thing == null) {
            thing = fresh(value, names);
            // A select with no table yet has no map of its own.
            if (thing instanceof Thing.Plain(Expression.Nested _)
                    && !names.tables().isEmpty()) {
                known.put(Syntax.written(value), thing);
            }
        }
        return thing;
    }

    private Thing fresh(ValueContext value, Names names) {
        return Syntax.within(value, () -> switch (value) {
            case ParenthesesContext inner -> thing(inner.expr(), names);
            case SubqueryContext subquery -> subquery(subquery, names);
            case NamedContext named -> named(named, names);
            default -> new Thing.Plain(Limits.small(computed(value, names)));
        });
    }

    private Expression computed(ValueContext value, Names names) {
        return switch (value) {
            case LiteralContext literal -> literal(literal);
            case ParameterContext parameter -> parameter(Syntax.name(parameter.word()), names);
            case ChoiceContext choice -> choice(choice, names);
            case CallContext call -> checker.calls.call(call, names);
            case ExistenceContext exists ->
                checker.conditions.exists(table(exists.value(), names).block(), Syntax.text(exists));
            case NegativeContext negative -> negative(value(negative.value(), names));
            default -> {
                OperationContext operation = (OperationContext) value;
                Expression left = value(operation.value(0), names);
                yield arithmetic(left, operation.operator.getText().charAt(0), value(operation.value(1), names));
            }
        };
    }

    /** The rows of a nested query or a collection. */
    Thing.Table table(ValueContext value, Names names) {
        return value instanceof SubqueryContext subquery
                ? checker.selects.query(subquery.query(), names)
                : checker.things.table(thing(value, names));
    }

    private Thing subquery(SubqueryContext subquery, Names names) {
        Thing.Table table = table(subquery, names);
        Block block = table.block();
        String name = Syntax.text(subquery);
        if (block.groups == null || !block.groups.isEmpty() || Things.typeOf(table.row()) == null) {
            return new Thing.Many(name, () -> table(subquery, names));
        }
        Expression value = checker.results.value(table.row());
        block.outputs.add(value);
        boolean mayLack = !block.having.isEmpty() || block.isLimited();
        Type type = mayLack ? value.type().with(Nullness.NULLABLE) : value.type();
        return new Thing.Plain(checker.things.nested(Fold.SINGLE, block, name, type));
    }

    private Thing named(NamedContext written, Names names) {
        String name = Syntax.name(written);
        return find(name, names).orElseThrow(() -> {
            Set<String> known = new LinkedHashSet<>();
            for (Names each = names; each != null; each = each.outer()) {
                each.tables().forEach((alias, thing) -> {
                    known.add(alias);
                    known.addAll(checker.things.names(thing));
                });
            }
            known.remove(" ");
            if (written.getText().startsWith("\"")
                    && Spelling.nearest(name, known).isEmpty()) {
                return new Refused(Code.UNKNOWN_NAME, "No table or property is called " + name, Syntax.QUOTES);
            }
            return names.parameters().stream()
                            .anyMatch(parameter -> parameter.name().equals(name))
                    ? new Refused(
                            Code.UNKNOWN_NAME,
                            "No table or property is called " + name,
                            "write :" + name + " for the parameter")
                    : Refused.unknown("No table or property is called " + name, name, known);
        });
    }

    /** The nearest table of this alias, or property of a table. */
    Optional<Thing> find(String name, Names names) {
        // That row has no alias, so a bare name is its own even where a nested table has one too.
        Thing holder = names.outermost().tables().get(Names.HOLDER);
        if (holder != null
                && !names.hasTable(name)
                && checker.things.names(holder).contains(name)) {
            return Optional.of(checker.things.property(holder, name));
        }
        for (Names each = names; each != null; each = each.outer()) {
            Map<String, Thing> tables = each.tables();
            List<String> holders = tables.keySet().stream()
                    .filter(alias -> checker.things
                            .names(Objects.requireNonNull(tables.get(alias)))
                            .contains(name))
                    .toList();
            if (tables.containsKey(name)) {
                return Optional.of(tables.get(name));
            }
            if (holders.size() > 1) {
                throw new Refused(
                        Code.UNKNOWN_NAME,
                        Spelling.list(holders) + " each have " + name,
                        "write " + holders.getFirst() + "." + name);
            }
            if (!holders.isEmpty()) {
                return Optional.of(
                        checker.things.property(Objects.requireNonNull(tables.get(holders.getFirst())), name));
            }
        }
        return Optional.empty();
    }

    private static Expression parameter(String name, Names names) {
        List<String> known =
                names.parameters().stream().map(Member.Parameter::name).toList();
        if (!known.contains(name)) {
            throw Refused.unknown("There is no parameter " + name, name, known);
        }
        return new Expression.Parameter(names.parameters().get(known.indexOf(name)));
    }

    private static Expression literal(LiteralContext literal) {
        String text = literal.getText();
        if (literal.TEXT() != null) {
            return new Expression.Literal(
                    text.substring(1, text.length() - 1).replace("''", "'"), Type.STRING.with(Nullness.NON_NULL));
        }
        if (literal.NUMBER() != null) {
            return number(new BigDecimal(text));
        }
        return literal.NULL() != null ? Formulas.NULL : literal.TRUE() != null ? Formulas.TRUE : Formulas.FALSE;
    }

    static Expression number(BigDecimal number) {
        return number.scale() == 0 && number.toBigInteger().bitLength() < Long.SIZE
                ? new Expression.Literal(number.longValue(), Expression.WHOLE.with(Nullness.NON_NULL))
                : new Expression.Literal(number, Kinds.DECIMAL.with(Nullness.NON_NULL));
    }

    Expression negative(Expression value) {
        return value instanceof Expression.Literal(Number number, Type _)
                ? number(new BigDecimal(number.toString()).negate())
                : arithmetic(number(BigDecimal.ZERO), '-', value);
    }

    Expression arithmetic(Expression left, char symbol, Expression right) {
        List<Expression> sides = List.of(left, right);
        if (sides.stream().anyMatch(Typing::isNull)) {
            throw Typing.wrong("Anything computed with null is null", "write null alone");
        }
        Type type = Type.STRING;
        if (symbol == '|') {
            sides.forEach(side -> typing.require(side, each -> each.is(String.class), "text"));
        } else {
            sides.forEach(side -> typing.require(side, Kinds::isNumber, "a number"));
            type = Kinds.wider(
                    Kinds.wider(left.type(), right.type()), symbol == '/' ? Kinds.DECIMAL : Expression.WHOLE);
        }
        return Formulas.apply(new Operator.Arithmetic(symbol), sides, type.with(Formulas.nullnessOf(sides)));
    }

    private Expression choice(ChoiceContext choice, Names names) {
        int cases = choice.WHEN().size();
        Limits.depth(cases);
        List<Expression> arms = new ArrayList<>();
        for (int i = 0; i < cases; i++) {
            arms.add(value(choice.expr(2 * i + 1), names));
        }
        arms.add(choice.ELSE() == null ? Formulas.NULL : value(choice.expr(2 * cases), names));
        Typing.Unified unified = typing.unify(arms);
        Expression result = unified.values().getLast();
        for (int i = cases - 1; i >= 0; i--) {
            Expression condition = checker.conditions.filter(choice.expr(2 * i), names);
            result = Formulas.apply(
                    Operator.Basic.CASE, List.of(condition, unified.values().get(i), result), unified.type());
        }
        return result;
    }
}
