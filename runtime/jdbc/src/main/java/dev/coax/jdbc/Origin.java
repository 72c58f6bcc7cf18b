package dev.coax.jdbc;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.query.Select;
import dev.coax.runtime.query.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table or query as the source of selects. */
final class Origin {
    private static final ScopedValue<Origin> ASKED = ScopedValue.newInstance();

    private final Session session;
    private final Mapping<?> mapping;
    private final Sql source;
    private final @Nullable SqlTable table;
    private final Map<String, Field> fields = new LinkedHashMap<>();
    private final Survey survey = new Survey(this);
    private final Selections selections = new Selections(this);

    private @Nullable Boolean hidesTypes;
    private volatile @Nullable Cursor running;

    /** For a table, or else the query that {@code source} holds. */
    Origin(Session session, Mapping<?> mapping, Sql source, @Nullable SqlTable table) {
        this.session = session;
        this.mapping = mapping;
        this.source = source;
        this.table = table;
    }

    boolean accepts(Select select) {
        return answering(() -> canWrite(select));
    }

    Stream<@Nullable Object[]> select(Select select) {
        return answering(() -> run(select));
    }

    /** Does work in which {@link #cancel} stops any statement, also one that surveys another table of a join. */
    private <R> R answering(Supplier<R> work) {
        running = null;
        synchronized (session.turn()) {
            return ScopedValue.where(ASKED, this).call(work::get);
        }
    }

    private boolean canWrite(Select select) {
        try {
            return selections.with(select.hinting(List.of()), (_, _) -> true);
        } catch (Declined _) {
            return false;
        } catch (DatabaseException _) {
            // If it lasts, the plainer select that comes next reports it.
            return isWholeTable(select);
        }
    }

    private static boolean isWholeTable(Select select) {
        return select.hinting(List.of()).equals(Select.of(List.of(select.from().getFirst()), select.columns()))
                && select.columns().stream()
                        .allMatch(term -> term instanceof Term.Property || term instanceof Term.Message);
    }

    private Stream<@Nullable Object[]> run(Select select) {
        try {
            return selections.with(select, Selection::run);
        } catch (Declined e) {
            // Together, the hints may have too many values.
            if (!select.hints().isEmpty()) {
                return run(
                        select.hinting(select.hints().subList(0, select.hints().size() - 1)));
            }
            throw new DatabaseException("Cannot read " + mapping.name() + ": the database cannot evaluate "
                    + e.getMessage() + " exactly. If it accepted this select, its data have changed since");
        }
    }

    boolean findsBy(String property) {
        return answering(() -> canCompare(property));
    }

    private boolean canCompare(String property) {

        try {
            return field(property).form() != Form.Plain.OPAQUE;
        } catch (DatabaseException _) {
            return false;
        } finally {
            survey.release();
        }
    }

    boolean cancel() {
        Cursor cursor = running;
        return cursor == null || cursor.cancel();
    }

    /** Says which cursor {@link #cancel} is to stop. */
    void watch(Cursor cursor) {
        if (running != cursor) {
            running = cursor;
        }
    }

    /** Runs a statement over these sources, for this one's caller. */
    Cursor open(Sql sql, String name, List<String> sources, List<SqlColumn> columns, boolean hasFewRows) {
        Cursor cursor = new Cursor(session, name, sources, columns);
        ASKED.orElse(this).watch(cursor);
        cursor.open(sql.text(), sql.values(), hasFewRows);
        return cursor;
    }

    /** Runs a statement about this source, with few rows. Unless it is SQLite's, their cells are text. */
    Cursor open(Sql sql, int width) {
        List<SqlColumn> columns = Collections.nCopies(width, SqlColumn.computed(session.dialect(), Storage.Kind.TEXT));
        return open(sql, mapping.name(), List.of(source.text()), columns, true);
    }

    List<@Nullable Object[]> rows(Sql sql, int width) {
        try (Cursor cursor = open(sql, width)) {
            List<@Nullable Object[]> rows = new ArrayList<>();
            for (@Nullable Object[] row = cursor.next(); row != null; row = cursor.next()) {
                rows.add(row);
            }
            return rows;
        }
    }

    @Nullable
    Object[] firstRow(Sql sql, int width) {
        return rows(sql, width).getFirst();
    }

    /** The failure for a row with these problems, of which some cells may not have been read. */
    CoercionException unreadable(@Nullable Object[] row, Problems problems) {
        problems.keepFirstAtEachPath(0);
        String id = mapping.shownId(row, mapping.key());
        return new CoercionException(mapping.placed(problems, id == null ? mapping.name() : mapping.name() + ' ' + id));
    }

    Field field(String property) {
        Field field = byProperty().get(property);
        if (field == null) {
            throw new IllegalArgumentException(mapping.binding().layout().message() + " has no property " + property);
        }
        return field;
    }

    /** In the order of the layout. */
    List<Field> fields() {
        return List.copyOf(byProperty().values());
    }

    private Map<String, Field> byProperty() {
        for (int i = fields.size(); i < mapping.columns().size(); i++) {
            fields.put(mapping.property(i), new Field(this, i));
        }
        return fields;
    }

    /** Whether it is a SQLite query that may have parts of other types than it declares. A view declares none then. */
    boolean hidesTypes() {
        if (hidesTypes == null) {
            hidesTypes = table == null && Compounds.areIn(this);
        }
        return hidesTypes;
    }

    Session session() {
        return session;
    }

    Mapping<?> mapping() {
        return mapping;
    }

    Sql source() {
        return source;
    }

    @Nullable
    SqlTable table() {
        return table;
    }

    Survey survey() {
        return survey;
    }
}
