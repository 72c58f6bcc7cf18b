package dev.coax.jdbc;

import dev.coax.runtime.query.Select;
import dev.coax.runtime.query.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.StringJoiner;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The select of a {@link Stencil} as a statement. Making it throws {@link Declined} if no statement would be exact. */
final class Selection implements AutoCloseable {
    private static final int FEW_ROWS = 10_000;
    // The least that SQLite and PostgreSQL take.
    private static final int MOST_PARAMETERS = 32_766;

    private final Origin origin;
    private final SelectWriter writer;
    private final ResultRows rows;
    private final Sql sql;
    private final boolean hasFewRows;
    private final List<BooleanSupplier> premises = new ArrayList<>();
    private final List<String> sources = new ArrayList<>();
    private final String name;

    Selection(Origin origin, SelectWriter writer, Select select) {
        this.origin = origin;
        this.writer = writer;
        rows = new ResultRows(origin);
        Draft draft = writer.draft(select, (scope, terms) -> rows.plan(select.columns(), scope, terms));
        sql = draft.named(draft.columns());
        Declined.unless(sql.values().size() <= MOST_PARAMETERS, "so many values");
        hasFewRows = select.limit() <= FEW_ROWS || List.of().equals(select.groups());
        StringJoiner names = new StringJoiner(", ");
        for (Origin each : writer.origins()) {
            names.add(each.mapping().name());
            sources.add(each.source().text());
            premises.addAll(each.survey().answers());
        }
        name = names.toString();
    }

    /** The statement with these tests in its blanks, or null if it does not suit them, or the data as they now are. */
    @Nullable
    Sql sql(List<Term> tests) {
        for (BooleanSupplier premise : premises) {
            if (!premise.getAsBoolean()) {
                return null;
            }
        }
        return writer.blanks().fill(sql, tests);
    }

    /** Called each time that what {@link #sql} gave has started, or will not. */
    @Override
    public void close() {
        writer.close();
    }

    Stream<@Nullable Object[]> run(Sql filled) {
        Cursor cursor = open(filled);
        ResultRows.Reading reading = rows.reading();
        Spliterator<@Nullable Object[]> all =
                new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED | Spliterator.NONNULL) {
                    @Override
                    public boolean tryAdvance(Consumer<? super @Nullable Object[]> action) {
                        @Nullable Object[] cells = next(cursor);
                        if (cells != null) {
                            action.accept(reading.read(cells));
                        }
                        return cells != null;
                    }
                };
        return StreamSupport.stream(all, false).onClose(cursor::close);
    }

    private Cursor open(Sql filled) {
        try {
            return origin.open(filled, name, sources, rows.storage(), hasFewRows);
        } catch (DatabaseException e) {
            throw Guards.explain(e, writer.guarded());
        }
    }

    private @Nullable Object @Nullable [] next(Cursor cursor) {
        origin.watch(cursor);
        try {
            return cursor.next();
        } catch (DatabaseException e) {
            synchronized (origin.session().turn()) {
                throw Guards.explain(e, writer.guarded());
            }
        }
    }
}
