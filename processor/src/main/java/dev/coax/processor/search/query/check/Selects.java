package dev.coax.processor.search.query.check;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.query.Block;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Item;
import dev.coax.processor.model.query.Kinds;
import dev.coax.processor.model.query.Uses;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Refused;
import dev.coax.processor.syntax.QueryParser.BodyContext;
import dev.coax.processor.syntax.QueryParser.ColumnContext;
import dev.coax.processor.syntax.QueryParser.CombinedContext;
import dev.coax.processor.syntax.QueryParser.EnclosedContext;
import dev.coax.processor.syntax.QueryParser.ExprContext;
import dev.coax.processor.syntax.QueryParser.JoinContext;
import dev.coax.processor.syntax.QueryParser.LiteralContext;
import dev.coax.processor.syntax.QueryParser.NamedContext;
import dev.coax.processor.syntax.QueryParser.OrderingContext;
import dev.coax.processor.syntax.QueryParser.QueryContext;
import dev.coax.processor.syntax.QueryParser.SelectContext;
import dev.coax.processor.syntax.QueryParser.SubqueryContext;
import dev.coax.processor.syntax.QueryParser.TableContext;
import dev.coax.processor.syntax.QueryParser.ValueContext;
import dev.coax.runtime.query.Combination;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks queries, views and their clauses. */
final class Selects {
    private final Checker checker;
    private final Desk desk;
    private final List<String> unfolding = new ArrayList<>();

    /** A select, and what its {@code order by} may name beside its columns. */
    private record Body(Block block, Thing.Row row, Names names) {}

    Selects(Checker checker) {
        this.checker = checker;
        this.desk = checker.desk;
    }

    /** A table whose row is a {@link Thing.Row}. */
    Thing.Table query(QueryContext query, Names outer) {
        Body body = body(query.body(), outer);
        if (!query.ordering().isEmpty() || query.limit != null || query.offset != null) {
            body = query.body() instanceof SelectContext ? body : wrapped(body, outer);
        }
        Block block = body.block();
        for (OrderingContext key : query.ordering()) {
            Body ordered = body;
            Expression value = Syntax.within(key, () -> sortKey(key.expr(), ordered));
            boolean isDescending = key.DESC() != null;
            block.order.add(
                    new Block.Ordering(value, isDescending, key.NULLS() == null ? !isDescending : key.FIRST() != null));
        }
        if (query.limit != null || query.offset != null) {
            block.limit = amount(query.limit, outer);
            block.offset = amount(query.offset, outer);
        }
        if (query.body() instanceof SelectContext) {
            Thing.Row row = body.row();
            Syntax.within(query, () -> new Agreement(checker, block).check(row));
        }
        return new Thing.Table(block, body.row());
    }

    // The rows keep their order, unless they are given another.
    private static Body wrapped(Body body, Names outer) {
        return new Body(
                Block.of(new Item.Derived(body.block())),
                body.row(),
                outer.inner().with(" ", body.row()));
    }

    private Expression sortKey(ExprContext key, Body body) {
        ValueContext bare = Syntax.bare(key);
        List<Thing.Column> columns = body.row().columns();
        Thing thing;
        if (bare instanceof LiteralContext literal) {
            int position = literal.getText().matches("\\d{1,4}") ? Integer.parseInt(literal.getText()) : 0;
            if (position < 1 || position > columns.size()) {
                throw new Refused(
                        Code.BAD_QUERY, "There is no column " + literal.getText() + " to order by", "name a value");
            }
            thing = columns.get(position - 1).thing();
        } else if (bare instanceof NamedContext named
                && checker.things.names(body.row()).contains(Syntax.name(named))) {
            thing = checker.things.property(body.row(), Syntax.name(named));
        } else {
            thing = checker.terms.thing(key, body.names());
        }
        Expression value = checker.terms.scalar(thing);
        checker.typing.requireOrder(value);
        return value;
    }

    private @Nullable Expression amount(@Nullable ValueContext amount, Names names) {
        if (amount == null) {
            return null;
        }
        return Syntax.within(amount, () -> {
            Expression value = checker.terms.value(amount, Names.of(names.parameters()));
            if (!value.isFixed()
                    || !Kinds.isWhole(value.type())
                    || (value instanceof Expression.Literal(Long n, Type _) && n < 0)) {
                throw Typing.wrong(
                        Typing.shown(value) + " is not a number of rows", "write a whole number or a parameter");
            }
            return value;
        });
    }

    private Body body(BodyContext body, Names outer) {
        return switch (body) {
            case SelectContext select -> select(select, outer);
            case EnclosedContext enclosed -> {
                Thing.Table table = query(enclosed.query(), outer);
                yield new Body(table.block(), (Thing.Row) table.row(), outer);
            }
            default -> {
                CombinedContext both = (CombinedContext) body;
                Thing.Table left = side(both.body(0), outer);
                Thing.Table right = side(both.body(1), outer);
                Combination how = both.ALL() != null
                        ? Combination.UNION_ALL
                        : Combination.valueOf(both.how.getText().toUpperCase(Locale.ROOT));
                Thing.Table table = Syntax.within(both.how, () -> new SetOperation(checker, left, how, right).table());
                yield new Body(table.block(), (Thing.Row) table.row(), outer);
            }
        };
    }

    private Thing.Table side(BodyContext side, Names outer) {
        Body body = body(side, outer);
        if (side instanceof SelectContext) {
            Syntax.within(side, () -> new Agreement(checker, body.block()).check(body.row()));
        }
        return new Thing.Table(Block.of(new Item.Derived(body.block())), body.row());
    }

    private Body select(SelectContext select, Names outer) {
        Block block = new Block();
        Names names = join(block, select.table(), null, outer.inner());
        for (JoinContext join : select.join()) {
            names = join(block, join.table(), join, names);
        }
        if (select.where != null) {
            block.require(checker.conditions.filter(select.where, names));
        }
        Names inside = names.totalling(block);
        Thing.Row row = select.star != null
                ? everything(names)
                : new Thing.Row(select.column().stream()
                        .map(column -> column(column, select, inside))
                        .toList());
        if (!select.groups.isEmpty()) {
            List<Expression> keys = new ArrayList<>();
            for (ExprContext key : select.groups) {
                keys.addAll(Syntax.within(key, () -> checker.things.identity(groupKey(key, row, inside))));
            }
            block.groups = keys.stream().distinct().toList();
        }
        if (select.having != null) {
            block.having.addAll(Formulas.conjuncts(checker.conditions.filter(select.having, inside)));
            block.groups = block.groups == null ? List.of() : block.groups;
        }
        if (select.DISTINCT() != null) {
            block.distinct = Syntax.within(select, () -> checker.things.identity(row)).stream()
                    .distinct()
                    .toList();
        }
        return new Body(block, new Narrowing(block).of(row), inside);
    }

    private Thing groupKey(ExprContext key, Thing.Row row, Names names) {
        ValueContext bare = Syntax.bare(key);
        if (bare instanceof LiteralContext) {
            throw new Refused(Code.BAD_QUERY, "Grouping by a literal makes one group", "name the value");
        }
        boolean isColumn = bare instanceof NamedContext named
                && checker.things.names(row).contains(Syntax.name(named))
                && checker.terms.find(Syntax.name(named), names).isEmpty();
        Thing thing = isColumn
                ? checker.things.property(row, Syntax.name(key))
                : checker.terms.thing(key, names.totalling(null));
        List<Block.Total> totals = Objects.requireNonNull(names.totals()).totals;
        if (totals.stream()
                .anyMatch(total -> Uses.in(checker.things.inputs(thing)).has(total.slot()))) {
            throw new Refused(
                    Code.BAD_QUERY, "Rows cannot be grouped by an aggregate", "group in a query around this one");
        }
        return thing;
    }

    private Thing.Row everything(Names names) {
        List<Thing.Column> columns = new ArrayList<>();
        names.tables().forEach((alias, thing) -> {
            if ((thing instanceof Thing.Maybe maybe ? maybe.thing() : thing) instanceof Thing.Row) {
                checker.things
                        .names(thing)
                        .forEach(name -> columns.add(new Thing.Column(name, checker.things.property(thing, name))));
            } else {
                columns.add(new Thing.Column(alias, thing));
            }
        });
        return new Thing.Row(columns);
    }

    private Thing.Column column(ColumnContext column, SelectContext select, Names names) {
        String name = column.name() != null ? Syntax.name(column.name()) : Syntax.ownName(Syntax.bare(column.expr()));
        return new Thing.Column(
                name != null ? name : "column" + (select.column().indexOf(column) + 1),
                checker.terms.thing(column.expr(), names));
    }

    private Names join(Block block, TableContext item, @Nullable JoinContext join, Names names) {
        String alias = item.name() != null
                ? Syntax.name(item.name())
                : item.keyword != null
                        ? item.keyword.getText()
                        : Objects.requireNonNullElse(
                                Syntax.ownName(item.value()),
                                "table" + (names.tables().size() + 1));
        Thing.Table table = Syntax.within(item, () -> table(item, alias, names));
        Names inside = Syntax.within(item, () -> names.with(alias, table.row()));
        Expression on =
                join == null || join.expr() == null ? Formulas.TRUE : checker.conditions.filter(join.expr(), inside);
        if (join != null && join.CROSS() != null) {
            desk.crossed.addAll(Uses.defined(table.block()));
        }
        boolean isLeft = join != null && join.LEFT() != null;
        Block holder = isLeft ? new Block() : block;
        holder.items.add(new Item.Derived(table.block()));
        holder.require(on);
        if (!isLeft) {
            return inside;
        }
        Item.Outer outer = new Item.Outer(holder, desk.slot(alias + ".exists", Expression.CONDITION, false), false);
        block.items.add(outer);
        return names.with(alias, new Thing.Maybe(table.row(), outer, Nullness.NULLABLE));
    }

    private Thing.Table table(TableContext item, String alias, Names names) {
        ValueContext value = item.value();
        if (value instanceof SubqueryContext subquery) {
            return query(subquery.query(), names);
        }
        String name = value == null ? item.keyword.getText() : Syntax.name(value);
        Mark.View view = desk.views.get(name);
        List<Name> all = desk.sources.stream()
                .flatMap(source -> source.types().stream())
                .distinct()
                .toList();
        List<Name> types = all.stream()
                .filter(type -> ("." + type.qualified()).endsWith("." + name))
                .toList();
        if (view != null && !unfolding.contains(name)) {
            return view(view);
        }
        if (types.size() > 1) {
            throw new Refused(
                    Code.UNKNOWN_NAME,
                    "Several types are called " + name,
                    "qualify it, as in " + types.getFirst().qualified());
        }
        if (!types.isEmpty()) {
            return checker.entities.table(types.getFirst(), alias);
        }
        if (view != null) {
            throw new Refused(
                    Code.BAD_QUERY,
                    "The view " + name + " reads itself",
                    "break the cycle",
                    String.join(" → ", unfolding) + " → " + name);
        }
        if (value == null
                || (value instanceof NamedContext
                        && checker.terms.find(name, names).isEmpty())) {
            List<String> known = Stream.concat(all.stream().map(Name::simple), desk.views.keySet().stream())
                    .toList();
            throw Refused.unknown(desk.mediator + " has no source or view of " + name, name, known);
        }
        Thing thing = checker.terms.thing(value, names);
        return thing instanceof Thing.Reference link
                ? checker.relations.target(link.type(), alias, link.id())
                : checker.things.table(thing);
    }

    Thing.Table view(Mark.View view) {
        unfolding.add(view.name());
        try {
            Thing.Table table = query(Syntax.query(view.text()), Names.of(List.of()));
            return view.key().isEmpty() ? table : identified(table, view);
        } catch (Refused refused) {
            throw refused.at(view.site());
        } finally {
            unfolding.removeLast();
        }
    }

    private Thing.Table identified(Thing.Table table, Mark.View view) {
        Things things = checker.things;
        List<Expression> key = view.key().stream()
                .flatMap(name -> things.identity(things.property(table.row(), name)).stream())
                .toList();
        List<Block.Agreed> agreed = new ArrayList<>();
        for (Thing.Column column : ((Thing.Row) table.row()).columns()) {
            things.inputs(column.thing()).stream()
                    .filter(value -> !key.contains(value))
                    .forEach(value -> agreed.add(new Block.Agreed(column.name(), agreed.size(), value, false)));
        }
        Block block = Block.of(new Item.Derived(table.block()));
        block.identity =
                new Block.Identity(view.name(), key, agreed, () -> view(view).block(), false);
        return new Thing.Table(block, table.row());
    }
}
