package dev.coax.jdbc;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Problems;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes messages to a table, all or none. */
final class Pusher<T> {
    static final int ROWS_AT_ONCE = 4096;

    private static final BitSet NONE = new BitSet();
    private static final int FEWEST_TO_NUMBER = 4;
    private static final String NOT_FILLED = "is missing, and the database does not generate it";

    private final Session session;
    private final Mapping<T> mapping;
    private final SqlTable table;
    private final Map<BitSet, Insert> inserts = new HashMap<>();
    private final BitSet wholeKey = new BitSet();

    Pusher(Session session, Mapping<T> mapping, SqlTable table) {
        this.session = session;
        this.mapping = mapping;
        this.table = table;
        Arrays.stream(mapping.key()).forEach(wholeKey::set);
    }

    /**
     * Returns the ids of the new rows, or none if they have no key. Problems count rows from {@code first}.
     *
     * @param allIds whether more than the first id is needed
     */
    List<String> push(List<? extends T> messages, long first, boolean allIds) {
        if (messages.isEmpty()) {
            return List.of();
        }
        List<@Nullable Object[]> start = slice(messages, 0, first);
        prepare();
        try {
            try {
                return session.atomically(() -> inSlices(start, messages, first, allIds));
            } catch (SQLException e) {
                if (!session.isRefusal(e)) {
                    throw e;
                }
                // A batch does not tell which of its rows failed.
                List<@Nullable Object[]> rows = mapping.write(messages, first);
                return session.atomically(() -> oneByOne(rows, first));
            }
        } catch (SQLException e) {
            throw session.failure("write " + table.name(), e);
        }
    }

    /** Holds few rows at a time. All those of a large push would be copied again and again by the garbage collector. */
    private List<String> inSlices(
            List<@Nullable Object[]> start, List<? extends T> messages, long first, boolean allIds)
            throws SQLException {
        List<String> ids = new ArrayList<>();
        try (Statements statements = new Statements(session)) {
            for (int from = 0; from < messages.size(); from += ROWS_AT_ONCE) {
                List<@Nullable Object[]> rows = from == 0 ? start : slice(messages, from, first);
                inBatches(
                        statements,
                        rows,
                        rows.stream().map(this::absentKeyParts).toList());
                List<String> more = ids(rows, first + from);
                if (allIds || from == 0) {
                    ids.addAll(more);
                }
            }
        }
        return ids;
    }

    /** The next rows. If any has problems, those of all later messages are reported too. */
    private List<@Nullable Object[]> slice(List<? extends T> messages, int from, long first) {
        int to = Math.min(messages.size(), from + ROWS_AT_ONCE);
        try {
            return mapping.write(messages.subList(from, to), first + from);
        } catch (CoercionException e) {
            List<Problem> problems = new ArrayList<>(e.problems());
            try {
                var _ = mapping.write(messages.subList(to, messages.size()), first + to);
            } catch (CoercionException later) {
                problems.addAll(later.problems());
            }
            throw new CoercionException(problems);
        }
    }

    /** Converts the messages, and returns the work that adds the rows which the table takes. */
    Supplier<List<Outcome>> pushingEach(List<T> messages) {
        Sieve<NewRow> sieve = new Sieve<>(session, "write " + table.name());
        for (T message : messages) {
            sieve.add(mapping, message, row -> new NewRow(row, absentKeyParts(row)));
        }
        prepare();
        return () -> sieve.run(this::insertAll);
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record NewRow(@Nullable Object[] cells, BitSet leftOut) {}

    private List<Outcome> insertAll(Statements statements, List<NewRow> rows) throws SQLException {
        List<@Nullable Object[]> cells =
                rows.stream().<@Nullable Object[]>map(NewRow::cells).toList();
        inBatches(statements, cells, rows.stream().map(NewRow::leftOut).toList());
        return mapping.hasKey()
                ? ids(cells, 0).stream().<Outcome>map(Outcome.Done::new).toList()
                : Collections.nCopies(rows.size(), Sieve.DONE);
    }

    private void inBatches(Statements statements, List<@Nullable Object[]> rows, List<BitSet> leftOut)
            throws SQLException {
        int from = 0;
        while (from < rows.size()) {
            BitSet parts = leftOut.get(from);
            int to = endOfRun(leftOut, from);
            if (to - from >= FEWEST_TO_NUMBER && isRowid(parts)) {
                number(statements, rows.subList(from, to), parts);
            } else {
                insert(parts).run(statements, rows.subList(from, to));
            }
            from = to;
        }
    }

    // A loop over rows has a method of its own, or the JIT would compile all the rest of its caller along with it.
    private static int endOfRun(List<BitSet> leftOut, int from) {
        int to = from + 1;
        while (to < leftOut.size() && leftOut.get(to).equals(leftOut.get(from))) {
            to++;
        }
        return to;
    }

    /**
     * Lets SQLite number the first row, and gives the others the numbers that follow, as SQLite itself would. That
     * allows a batch. The first insert took the write lock, so no other connection can take those numbers.
     */
    private void number(Statements statements, List<@Nullable Object[]> rows, BitSet rowid) throws SQLException {
        int index = rowid.nextSetBit(0);
        insert(rowid).run(statements, rows.subList(0, 1));
        List<@Nullable Object[]> rest = rows.subList(1, rows.size());
        long last;
        String column = session.quote(mapping.columns().get(index).name());
        try (ResultSet result = statements
                .prepare("SELECT max(" + column + ") FROM " + table.sql())
                .executeQuery()) {
            last = result.next() ? result.getLong(1) : Long.MAX_VALUE;
        }
        boolean inSequence = Long.valueOf(last).equals(rows.getFirst()[index]) && last <= Long.MAX_VALUE - rest.size();
        if (inSequence) {
            long first = last + 1;
            IntStream.range(0, rest.size()).forEach(i -> rest.get(i)[index] = first + i);
        }
        insert(inSequence ? NONE : rowid).run(statements, rest);
    }

    private List<String> oneByOne(List<@Nullable Object[]> rows, long first) throws SQLException {
        try (Statements statements = new Statements(session)) {
            for (int i = 0; i < rows.size(); i++) {
                @Nullable Object[] row = rows.get(i);
                BitSet leftOut = absentKeyParts(row);
                String origin = mapping.origin(row, first + i);
                try {
                    insert(leftOut).run(statements, rows.subList(i, i + 1));
                } catch (SQLException e) {
                    throw refusal(origin, leftOut, e);
                }
            }
        }
        return ids(rows, first);
    }

    private RuntimeException refusal(String origin, BitSet leftOut, SQLException cause) {
        List<Problem> unfilled = leftOut.stream()
                .mapToObj(mapping.columns()::get)
                .filter(column -> !column.hasDefault() && Failures.isAboutNull(cause))
                .map(column -> new Problem(column.name(), null, NOT_FILLED).in(origin))
                .toList();
        return unfilled.isEmpty() ? session.failure("write " + origin, cause) : new CoercionException(unfilled);
    }

    /** The ids of rows that were inserted. It runs before the commit, because a key may turn out bad. */
    private List<String> ids(List<@Nullable Object[]> rows, long first) {
        List<String> ids = new ArrayList<>(rows.size());
        for (int i = 0; i < rows.size() && mapping.hasKey(); i++) {
            Problems problems = new Problems();
            String id = mapping.id(rows.get(i), problems);
            if (id == null) {
                absentKeyParts(rows.get(i)).stream()
                        .forEach(part -> problems.add(mapping.property(part), null, NOT_FILLED));
                throw new CoercionException(mapping.placed(problems, mapping.origin(rows.get(i), first + i)));
            }
            ids.add(id);
        }
        return ids;
    }

    private BitSet absentKeyParts(@Nullable Object[] row) {
        int[] key = mapping.key();
        if (key.length == 1) {
            return row[key[0]] == null ? wholeKey : NONE;
        }
        BitSet absent = new BitSet();
        for (int part : key) {
            absent.set(part, row[part] == null);
        }
        return absent;
    }

    private Insert insert(BitSet leftOut) {
        return inserts.computeIfAbsent(leftOut, parts -> new Insert(session, table, mapping.columns(), parts));
    }

    private boolean isRowid(BitSet parts) {
        return table.hasRowidKey()
                && parts.cardinality() == 1
                && mapping.columns()
                        .get(parts.nextSetBit(0))
                        .name()
                        .equals(table.primaryKey().getFirst().name());
    }

    private void prepare() {
        mapping.requireDistinctColumns();
        session.detachCursorsFrom(table);
    }
}
