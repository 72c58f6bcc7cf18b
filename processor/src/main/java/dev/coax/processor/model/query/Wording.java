package dev.coax.processor.model.query;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.shape.Property;
import dev.coax.runtime.query.Aggregation;
import dev.coax.runtime.query.Combination;
import dev.coax.runtime.query.Comparison;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Expressions and statements as a query would spell them. */
public final class Wording {
    private final Map<Integer, String> aliases = new HashMap<>();

    public String of(Expression expression) {
        return switch (expression) {
            case Expression.Slot slot -> slot.name();
            case Expression.Parameter parameter -> ":" + parameter.declared().name();
            case Expression.Literal(Object value, Type _) -> value instanceof String text ? quoted(text) : plain(value);
            case Expression.Parsed parsed -> quoted(parsed.literal().text());
            case Expression.Message message -> table(message.table()) + "*";
            case Expression.Column column -> table(column.table()) + column.property();
            case Expression.Stored stored -> stored.attribute().path;
            case Expression.Output output -> table(output.table()) + (output.index() + 1);
            case Expression.Cell cell -> "column " + (cell.index() + 1);
            case Expression.Nested nested -> nested.slot().name();
            case Expression.Remote remote ->
                (remote.fold() == Fold.EXISTS ? "exists (" : "(") + of(remote.statement()) + ")";
            case Expression.Apply apply -> applied(apply);
        };
    }

    private static String plain(@Nullable Object value) {
        return value instanceof BigDecimal decimal ? decimal.toPlainString() : String.valueOf(value);
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    private String table(int table) {
        return aliases.containsKey(table) ? aliases.get(table) + "." : "";
    }

    String list(Collection<? extends Expression> expressions) {
        return joined(expressions, ", ");
    }

    private String joined(Collection<? extends Expression> expressions, String separator) {
        return expressions.stream()
                .map(part -> separator.equals(", ") ? of(part) : operand(part, separator.length() > 3))
                .collect(Collectors.joining(separator));
    }

    private String operand(Expression part, boolean isInJunction) {
        boolean isJunction = Formulas.is(part, Operator.Basic.AND) || Formulas.is(part, Operator.Basic.OR);
        boolean isOperation = part instanceof Expression.Apply apply && apply.operator() instanceof Operator.Arithmetic;
        return isJunction || (isOperation && !isInJunction) ? "(" + of(part) + ")" : of(part);
    }

    private String applied(Expression.Apply apply) {
        List<Expression> arguments = apply.arguments();
        return switch (apply.operator()) {
            case Operator.Compare(Comparison how) -> of(apply.first()) + " " + how.symbol() + " " + of(apply.last());
            case Operator.Contains(boolean not) ->
                of(apply.first()) + (not ? " not" : "") + " contains " + of(apply.last());
            case Operator.In(boolean not) -> of(apply.first()) + (not ? " not" : "") + " in " + of(apply.last());
            case Operator.IsNull(boolean not) -> of(apply.first()) + (not ? " is not null" : " is null");
            case Operator.Arithmetic(char symbol) -> joined(arguments, symbol == '|' ? " || " : " " + symbol + " ");
            case Operator.Get(Property property) -> of(apply.first()) + "." + property;
            case Operator.Call(Member function) -> function.name() + "(" + list(arguments) + ")";
            case Operator.Total(Aggregation function, boolean isDistinct) -> total(function, isDistinct, arguments);
            case Operator.Convert _, Operator.Back _ -> of(apply.first());
            case Operator.Basic.WIDEN, Operator.Basic.MEMBERS, Operator.Basic.UNLESS, Operator.Basic.UNLESS_ABSENT ->
                of(apply.last());
            case Operator.Resolves resolves -> resolves.link() + " leads somewhere";
            case Operator.Promised _, Operator.Noted _ -> of(apply.first());
            case Operator.Make _ -> apply.type() + "(" + list(arguments) + ")";
            case Operator.Basic.AND -> joined(arguments, " and ");
            case Operator.Basic.OR -> joined(arguments, " or ");
            case Operator.Basic.NOT -> "not " + of(apply.first());
            case Operator.Basic.CASE ->
                "case when " + of(apply.first()) + " then " + of(arguments.get(1)) + " else " + of(apply.last())
                        + " end";
            case Operator.Basic.COALESCE -> "coalesce(" + list(arguments) + ")";
            case Operator.Traced traced -> traced.name() + "#" + of(apply.first());
            case Operator.Basic.CELLS, Operator.Basic.LISTED, Operator.Basic.JOINED_ID, Operator.Basic.BUNDLE ->
                "(" + list(arguments) + ")";
        };
    }

    public String total(Aggregation function, boolean isDistinct, List<Expression> value) {
        boolean isOfRows = value.isEmpty() || value.equals(List.of(Formulas.TRUE));
        return function.name().toLowerCase(Locale.ROOT) + "(" + (isDistinct ? "distinct " : "")
                + (isOfRows ? "*" : list(value)) + ")";
    }

    String order(List<Block.Ordering> order) {
        return order.stream()
                .map(key -> of(key.value())
                        + (key.isDescending() ? " desc" : "")
                        + (key.nullsFirst() != key.isDescending()
                                ? ""
                                : key.nullsFirst() ? " nulls first" : " nulls last"))
                .collect(Collectors.joining(", "));
    }

    String limit(@Nullable Expression most, @Nullable Expression skipped) {
        return (most == null ? "" : " limit " + of(most)) + (skipped == null ? "" : " offset " + of(skipped));
    }

    public String of(Statement statement) {
        statement.from().forEach(from -> aliases.put(from.table(), from.alias()));
        StringBuilder text = new StringBuilder("select " + list(statement.columns()));
        for (Statement.From from : statement.from()) {
            text.append(from.equals(statement.from().getFirst()) ? " from " : from.on() == null ? ", " : " left join ")
                    .append(rows(from.rows()))
                    .append(' ')
                    .append(from.alias())
                    .append(from.on() == null ? "" : " on " + of(Formulas.and(from.on())));
        }
        List<Expression> groups = statement.groups();
        return text
                + (statement.where().isEmpty() ? "" : " where " + of(Formulas.and(statement.where())))
                + (groups == null || groups.isEmpty() ? "" : " group by " + list(groups))
                + (statement.having().isEmpty() ? "" : " having " + of(Formulas.and(statement.having())))
                + (statement.order().isEmpty() ? "" : " order by " + order(statement.order()))
                + limit(statement.limit(), statement.offset());
    }

    private String rows(Statement.Rows rows) {
        return switch (rows) {
            case Statement.Messages messages -> messages.source().name();
            case Statement.Inner inner -> "(" + of(inner.statement()) + ")";
            case Statement.Combined both -> "(" + of(both.left()) + " " + of(both.how()) + " " + of(both.right()) + ")";
        };
    }

    public String of(Combination how) {
        return how.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
