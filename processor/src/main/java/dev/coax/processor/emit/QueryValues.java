package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Operator;
import dev.coax.processor.model.query.Wording;
import dev.coax.processor.model.shape.Property;
import dev.coax.runtime.query.Comparison;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the expressions of one query. Values travel as objects, and helpers cast them. */
final class QueryValues {
    private static final ClassName LOGIC = Support.engine("Logic");
    private static final ClassName MEMBERS = Support.engine("Members");
    private static final int LONGEST_NAME = 32;

    private final Unit unit;
    private final Body body;
    private final String run;
    private final Map<Expression.Slot, String> slots = new LinkedHashMap<>();
    private final Map<Expression, String> fixed = new HashMap<>();
    private Type message = Type.OBJECT;
    private boolean isHoisting;
    private boolean conceals;

    /** Values whose fixed parts are computed once, in this body. */
    QueryValues(Unit unit, Body body, String run) {
        this.run = run;
        this.unit = unit;
        this.body = body;
    }

    /** The constant that numbers a slot. */
    Snippet slot(Expression.Slot slot) {
        return Snippet.of("$L", slots.computeIfAbsent(slot, _ -> body.name(identifier(slot.name()))));
    }

    static String identifier(String text) {
        String words = Stream.of(text.split("[^A-Za-z0-9]+", -1))
                .map(word -> word.isEmpty() ? word : Spelling.capitalize(word))
                .collect(Collectors.joining());
        String name = words.substring(0, Math.min(words.length(), LONGEST_NAME)).replaceFirst("^\\d+", "");
        return name.isEmpty() ? "value" : Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }

    /** Slot 0 is the engine's. */
    int width() {
        return slots.size() + 1;
    }

    Snippet slotNumbers() {
        Snippet.Builder code = new Snippet.Builder();
        int number = 0;
        for (String name : slots.values()) {
            code.add("final int $L = $L;\n", name, ++number);
        }
        return code.build();
    }

    /** A value in the message, or the cells, that a source has given. */
    Snippet inMessage(Expression value, Type type) {
        message = type;
        return value(value);
    }

    /** Says whether the functions that are called from now on are given secrets, whatever their arguments say. */
    QueryValues concealing(boolean isSecret) {
        conceals = isSecret;
        return this;
    }

    /** A value with its own type. */
    Snippet typed(Expression value) {
        return value instanceof Expression.Apply apply && apply.operator() instanceof Operator.Convert convert
                ? Snippet.of("$L($L)", QueryHelpers.convert(unit, convert), value(apply.first()))
                : QueryHelpers.cast(unit, Snippet.of("$T.any($L)", LOGIC, value(value)), value.type())
                        .code();
    }

    Snippet value(Expression value) {
        return switch (value) {
            case Expression.Slot slot -> Snippet.of("row[$L]", slot(slot));
            case Expression.Parameter(Member.Parameter parameter) ->
                Wrappers.unwrap(Expr.variable(
                                unit.parameter(parameter.name()), parameter.type(), Expr.Presence.MAYBE_NULL))
                        .operand();
            case Expression.Literal literal -> literal(literal);
            case Expression.Message _ -> Snippet.of("source");
            case Expression.Cell cell -> Snippet.of("source[$L]", cell.index());
            case Expression.Column column -> column(column.property());
            case Expression.Stored(int _, Attribute attribute) ->
                attribute.role == Attribute.Role.ID
                        ? Snippet.of("source.id()")
                        : Snippet.of(
                                attribute.role == Attribute.Role.LINK ? "source.link($L)" : "source.value($L)",
                                attribute.index);
            case Expression.Parsed parsed -> once(value, () -> Snippet.of("$L()", QueryHelpers.parse(unit, parsed)));
            case Expression.Apply apply ->
                apply.isFixed() && !apply.type().is(Boolean.class) ? once(value, () -> applied(apply)) : applied(apply);
            case Expression.Nested _, Expression.Remote _, Expression.Output _ ->
                throw new IllegalArgumentException("Not planned: " + value);
        };
    }

    private Snippet once(Expression value, Supplier<Snippet> code) {
        if (isHoisting) {
            return code.get();
        }
        if (!fixed.containsKey(value)) {
            isHoisting = true;
            Snippet computed = code.get();
            isHoisting = false;
            boolean isMembers = Formulas.is(value, Operator.Basic.LISTED) || Formulas.is(value, Operator.Basic.MEMBERS);
            String name = body.name(isMembers ? "members" : "constant");
            body.add("$T $L = $L", isMembers ? MEMBERS : ClassName.OBJECT, name, computed);
            fixed.put(value, name);
        }
        return Snippet.of("$L", fixed.get(value));
    }

    private Snippet literal(Expression.Literal literal) {
        return switch (literal.value()) {
            case null -> Snippet.of("null");
            case BigDecimal decimal ->
                once(literal, () -> Snippet.of("new $T($S)", BigDecimal.class, decimal.toPlainString()));
            case String text when literal.type().is(String.class) -> Snippet.of("$S", text);
            case Object other -> Literals.of(unit, other, literal.type()).code();
        };
    }

    private Snippet column(Property property) {
        return property.member().checked() == Member.Checked.NONE
                ? Wrappers.unwrap(
                                Values.get(unit, Expr.variable("source", message, Expr.Presence.NEVER_NULL), property))
                        .operand()
                : Snippet.of("$L(source)", QueryHelpers.get(unit, message, property));
    }

    private Snippet arguments(Expression.Apply apply) {
        return apply.arguments().stream().map(this::value).collect(Snippet.joining(", "));
    }

    private Snippet any(Expression value) {
        return Snippet.of("$T.any($L)", LOGIC, value(value));
    }

    private Snippet applied(Expression.Apply apply) {
        Expression first = apply.arguments().isEmpty() ? Formulas.NULL : apply.first();
        return switch (apply.operator()) {
            case Operator.Compare _, Operator.Contains _, Operator.In _, Operator.IsNull _ -> truth(apply);
            case Operator.Resolves _, Operator.Promised _ -> test(apply);
            case Operator.Basic.AND, Operator.Basic.OR, Operator.Basic.NOT -> truth(apply);
            case Operator.Basic.CASE -> choice(first, apply.arguments().get(1), apply.last());
            case Operator.Basic.UNLESS, Operator.Basic.UNLESS_ABSENT -> choice(first, Formulas.NULL, apply.last());
            case Operator.Basic.COALESCE ->
                Snippet.of("$T.coalesce($L, () -> $L)", LOGIC, value(first), value(apply.last()));
            case Operator.Basic.WIDEN ->
                Snippet.of("$T.as($T.class, $L)", Support.engine("Arithmetic"), unit.type(apply.type()), value(first));
            case Operator.Basic.LISTED -> Snippet.of("$T.of(new $T[] {$L})", MEMBERS, Object.class, arguments(apply));
            case Operator.Basic.MEMBERS -> Snippet.of("$T.of($L)", MEMBERS, value(first));
            case Operator.Basic.JOINED_ID ->
                Snippet.of(
                        "$T.join($L)",
                        Support.IDS,
                        apply.arguments().stream()
                                .map(part -> Snippet.of("($T) $L", String.class, any(part)))
                                .collect(Snippet.joining(", ")));
            case Operator.Basic.CELLS -> Snippet.of("new $T[] {$L}", Object.class, arguments(apply));
            case Operator.Noted noted -> noted(noted, apply);
            case Operator.Traced traced ->
                Snippet.of("$T.of($L, $L)", Support.warehouse("Trace"), traced.index(), value(first));
            case Operator.Basic.BUNDLE -> Snippet.of("new $T($L)", unit.type(apply.type()), arguments(apply));
            case Operator.Arithmetic(char symbol) ->
                Snippet.of(
                        "$T.of($L, '$L', $L)", Support.engine("Arithmetic"), value(first), symbol, value(apply.last()));
            case Operator.Convert convert
            when isOnlyRequired(convert, apply) ->
                Snippet.of("$T.required($L, $S)", Support.engine("Checks"), value(first), convert.at());
            case Operator.Convert convert -> called(QueryHelpers.convert(unit, convert), apply);
            case Operator.Back(Flow flow) -> called(QueryHelpers.back(unit, flow), apply);
            case Operator.Get(Property property) when first instanceof Expression.Message -> column(property);
            case Operator.Get(Property property) -> called(QueryHelpers.get(unit, first.type(), property), apply);
            case Operator.Call(Member function) ->
                called(
                        QueryHelpers.call(unit, function, conceals || apply.isSensitive() || takesSecret(function)),
                        apply);
            case Operator.Make make -> called(QueryHelpers.make(unit, make), apply);
            case Operator.Total _ -> throw new IllegalArgumentException("Not planned: " + apply);
        };
    }

    private Snippet noted(Operator.Noted noted, Expression.Apply apply) {
        Snippet subject = Snippet.of("$L, $L, $L", SchemaMethods.shelves(unit), noted.index(), value(apply.first()));
        return noted.isWatch()
                ? Snippet.of("$T.watch($L)", Support.sql("Notes"), subject)
                : Snippet.of(
                        "$T.add($L, new $T[] {$L})",
                        Support.sql("Notes"),
                        subject,
                        Object.class,
                        apply.arguments().stream().skip(1).map(this::value).collect(Snippet.joining(", ")));
    }

    // javac checks the first branch twice, so a deep one there would double its time at each level.
    private Snippet choice(Expression condition, Expression then, Expression otherwise) {
        return then.everyPart().count() <= otherwise.everyPart().count()
                ? Snippet.of("($L ? $L : $L)", test(condition), any(then), any(otherwise))
                : Snippet.of("(!$L ? $L : $L)", test(condition), any(otherwise), any(then));
    }

    private boolean takesSecret(Member function) {
        return function.parameters().stream()
                .anyMatch(parameter -> parameter.marks().has(Mark.Sensitive.class)
                        || unit.shapes().holdsSensitive(parameter.type()));
    }

    private Snippet truth(Expression condition) {
        return Snippet.of("$T.truth($L, $L)", LOGIC, test(condition), test(Formulas.not(condition)));
    }

    private boolean isOnlyRequired(Operator.Convert convert, Expression.Apply apply) {
        Flow flow = convert.flow();
        return flow.isRequired()
                && flow.orElse() == null
                && unit.plan.route(flow.pair()) instanceof Route.Same
                && apply.first().type().plain().equals(apply.type().plain());
    }

    private Snippet called(String helper, Expression.Apply apply) {
        return Snippet.of("$L($L)", helper, arguments(apply));
    }

    /** Whether a condition is true. */
    Snippet test(Expression condition) {
        if (!(condition instanceof Expression.Apply apply) || apply.arguments().isEmpty()) {
            return logic("isTrue", condition);
        }
        Expression first = apply.first();
        Expression last = apply.last();
        return switch (apply.operator()) {
            case Operator.Basic.AND -> junction(apply, " && ");
            case Operator.Basic.OR -> junction(apply, " || ");
            case Operator.Basic.NOT -> logic("isFalse", first);
            case Operator.Promised(String source) ->
                Snippet.of(
                        "$T.promised($L, $S, $S)",
                        Support.engine("Checks"),
                        test(first),
                        source,
                        new Wording().of(first));
            case Operator.Resolves resolves -> resolves(resolves, apply);
            case Operator.IsNull(boolean not) -> logic(not ? "isPresent" : "isNull", first);
            case Operator.Contains(boolean not) -> logic(not ? "lacks" : "contains", first, last);
            case Operator.In(boolean not) ->
                Snippet.of("$L.$L($L)", members(last), not ? "lacks" : "has", value(first));
            case Operator.Compare(Comparison how) ->
                switch (how) {
                    case EQUAL -> logic("equal", first, last);
                    case NOT_EQUAL -> logic("differ", first, last);
                    case LESS -> logic("less", first, last);
                    case AT_MOST -> logic("atMost", first, last);
                    case GREATER -> logic("less", last, first);
                    case AT_LEAST -> logic("atMost", last, first);
                };
            default -> logic("isTrue", condition);
        };
    }

    private Snippet resolves(Operator.Resolves check, Expression.Apply apply) {
        Snippet link = Snippet.of("$L, $S, $T.class", run, check.link(), unit.className(check.type()));
        return check.isOfCounts()
                ? Snippet.of("$T.allResolve($L, $L)", Support.engine("Checks"), link, arguments(apply))
                : Snippet.of(
                        "($T.isPresent($L) || $T.mayLack($L, $L, new $T[] {$L}))",
                        LOGIC,
                        value(apply.first()),
                        Support.engine("Checks"),
                        link,
                        apply.isSensitive(),
                        Object.class,
                        apply.arguments().stream().skip(1).map(this::value).collect(Snippet.joining(", ")));
    }

    /** The right side of an {@code in}. */
    Snippet members(Expression set) {
        return set instanceof Expression.Slot ? Snippet.of("$T.of($L)", MEMBERS, value(set)) : value(set);
    }

    private Snippet junction(Expression.Apply apply, String operator) {
        return Snippet.of("($L)", apply.arguments().stream().map(this::test).collect(Snippet.joining(operator)));
    }

    private Snippet logic(String method, Expression... arguments) {
        return Snippet.of(
                "$T.$L($L)",
                LOGIC,
                method,
                Stream.of(arguments).map(this::value).collect(Snippet.joining(", ")));
    }
}
