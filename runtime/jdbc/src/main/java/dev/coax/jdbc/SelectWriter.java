package dev.coax.jdbc;

import dev.coax.runtime.query.Select;
import dev.coax.runtime.query.Selectable;
import dev.coax.runtime.query.Term;
import dev.coax.runtime.row.ColumnType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Writes one statement, with all the selects that are nested in it. */
final class SelectWriter implements AutoCloseable {
    // SQLite joins at most 64.
    private static final int MOST_TABLES = 60;

    private final Session session;
    private final Set<Origin> origins = new LinkedHashSet<>();
    private final Set<Field> guarded = new LinkedHashSet<>();
    private final Blanks blanks;
    private int aliases;

    /** Gives the columns of a select, once its tables are known. */
    interface Columns {
        List<Operand> of(Scope scope, TermWriter terms);
    }

    /** For the select of a {@link Stencil} that has these tests. */
    SelectWriter(Session session, List<Term> tests) {
        this.session = session;
        blanks = new Blanks(tests);
    }

    Blanks blanks() {
        return blanks;
    }

    Dialect dialect() {
        return session.dialect();
    }

    /** The tables and queries that the statement reads. */
    Set<Origin> origins() {
        return origins;
    }

    /** The fields at whose bad cells the statement fails. */
    Set<Field> guarded() {
        return guarded;
    }

    /** Called once the statement has started, or will not. */
    @Override
    public void close() {
        for (Origin origin : origins) {
            origin.survey().release();
        }
    }

    /** A select within another. */
    Draft draft(Select select, Scope outer) {
        return nested(select, new Scope(outer, guarded));
    }

    /** The outermost select. */
    Draft draft(Select select, Columns columns) {
        return draft(select, new Scope(null, guarded), columns);
    }

    private Draft nested(Select select, Scope scope) {
        session.flavor().requireKnown("a nested select");
        return draft(
                select,
                scope,
                (_, terms) -> select.columns().stream().map(terms::operand).toList());
    }

    private Draft draft(Select select, Scope scope, Columns columns) {
        Flavor flavor = session.flavor();
        TermWriter terms = new TermWriter(this, scope, flavor);
        if (scope.outer() == null
                && select.groups() != null
                && select.where().stream().allMatch(SelectWriter::isJoin)) {
            scope.expectEveryRow();
        }
        Sql from = from(select, scope, terms);
        List<Sql> where = terms.conditions(select.where());
        where.addAll(new Hints(terms, flavor).all(select.hints()));
        Sql rest = new Clauses(select, scope, terms, flavor).afterWhere();
        // Only an aggregate among its columns makes SQL take all rows as one group.
        boolean lacksAggregate = List.of().equals(select.groups())
                && select.columns().stream().noneMatch(Term.Aggregate.class::isInstance);
        return new Draft(columns.of(scope, terms), written -> {
            List<Sql> named = new ArrayList<>();
            for (Sql column : written) {
                named.add(Sql.of(
                        (lacksAggregate ? "CASE WHEN COUNT(*) >= 0 THEN # END AS " : "# AS ")
                                + Draft.name(named.size()),
                        column));
            }
            List<Sql> conditions = new ArrayList<>(where);
            conditions.addAll(scope.guards());
            return Sql.of(
                    conditions.isEmpty() ? "SELECT # FROM ###" : "SELECT # FROM # WHERE ##",
                    Sql.join(", ", named),
                    from,
                    Sql.join(" AND ", conditions),
                    rest);
        });
    }

    private static boolean isJoin(Term condition) {
        return condition instanceof Term.Compare compare && compare.right() instanceof Term.Property;
    }

    private Sql from(Select select, Scope scope, TermWriter terms) {
        List<Sql> parts = new ArrayList<>();
        for (Select.From from : select.from()) {
            Sql table =
                    table(from, scope, from.on() != null && select.columns().contains(new Term.Message(from.table())));
            if (from.on() == null) {
                parts.add(parts.isEmpty() ? table : Sql.of("JOIN # ON 1 = 1", table));
            } else {
                Sql on = from.on().isEmpty() ? Sql.TRUE : Sql.join(" AND ", terms.conditions(from.on()));
                parts.add(Sql.of("LEFT JOIN # ON #", table, on));
            }
        }
        return Sql.join(" ", parts);
    }

    private Sql table(Select.From from, Scope scope, boolean needsPresence) {
        Declined.unless(aliases < MOST_TABLES, "a join of so many tables");
        String alias = "t" + aliases++;
        boolean isOptional = from.on() != null;
        if (from.relation() instanceof Select.Messages(Selectable<?> source)) {
            Origin origin = originOf(source);
            scope.add(from.table(), new Scope.Entry(alias, origin, List.of(), isOptional, scope));
            return Sql.of(
                    needsPresence ? "(SELECT t.*, 1 AS " + Scope.PRESENT + " FROM # t) " + alias : "# " + alias,
                    origin.source());
        }
        List<Operand> columns = new ArrayList<>();
        Sql sql = from.relation() instanceof Select.Combined combined
                ? combine(combined, scope, columns)
                : derive((Select) from.relation(), scope, columns);
        List<Operand> outputs = new ArrayList<>();
        for (Operand column : columns) {
            outputs.add(column.seenFrom(scope, Sql.plain(alias + '.' + Draft.name(outputs.size()))));
        }
        scope.add(from.table(), new Scope.Entry(alias, null, outputs, isOptional, scope));
        return Sql.of("(#) " + alias, sql);
    }

    private Origin originOf(Selectable<?> source) {
        Origin origin = source instanceof SqlSource<?> ours ? ours.origin : null;
        if (origin == null || origin.session() != session) {
            throw new Declined("a table of another database");
        }
        origins.add(origin);
        return origin;
    }

    private Sql derive(Select select, Scope scope, List<Operand> columns) {
        Draft draft = derived(select, scope);
        columns.addAll(draft.columns());
        return draft.named(columns);
    }

    private Draft derived(Select select, Scope beside) {
        Scope scope = new Scope(beside.outer(), guarded);
        if (session.flavor().isH2()) {
            scope.seal();
        }
        return nested(select, scope);
    }

    private Sql combine(Select.Combined combined, Scope scope, List<Operand> columns) {
        Draft left = derived(combined.left(), scope);
        Draft right = derived(combined.right(), scope);
        Keys keys = new Keys(session.flavor());
        List<Operand> lefts = new ArrayList<>();
        List<Operand> rights = new ArrayList<>();
        for (int i = 0; i < left.columns().size(); i++) {
            Keys.Pair pair = keys.alike(left.columns().get(i), right.columns().get(i));
            lefts.add(pair.left());
            rights.add(pair.right());
            columns.add(either(pair.left(), pair.right()));
        }
        // Either side may have an order and a limit of its own.
        return Sql.of(
                "SELECT * FROM (#) l " + combined.how().name().replace('_', ' ') + " SELECT * FROM (#) r",
                left.named(lefts),
                right.named(rights));
    }

    private static Operand either(Operand left, Operand right) {
        Declined.unless(
                left.form() != Form.Plain.FLOAT && left.form() != Form.Plain.NULL, "a combination of such columns");
        if (left.form() instanceof Form.Scaled a && right.form() instanceof Form.Scaled b) {
            return Operand.computed(left.sql(), a.most() < b.most() ? b : a, ColumnType.DECIMAL);
        }
        if (Numbers.isExact(left.form()) && (left.form() != Form.Plain.WHOLE || right.form() != Form.Plain.WHOLE)) {
            return Operand.computed(left.sql(), Form.Plain.DECIMAL, ColumnType.DECIMAL);
        }
        Declined.unless(left.carrier() == right.carrier(), "a combination of such different columns");
        return Operand.computed(left.sql(), left.form(), left.carrier());
    }
}
