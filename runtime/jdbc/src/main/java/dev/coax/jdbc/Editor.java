package dev.coax.jdbc;

import dev.coax.runtime.Ids;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Problems;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Updates and deletes the rows of a table, each by itself. */
final class Editor<T> {
    private final Session session;
    private final Mapping<T> mapping;
    private final SqlTable table;
    private final Conditions conditions;

    /**
     * A statement for one row.
     *
     * @param condition finds that row
     * @param statement {@code null} if there is nothing to change
     */
    private record Edit(Clause condition, @Nullable Clause statement, Outcome done, Outcome missing) {}

    Editor(Session session, Mapping<T> mapping, Selector<T> selector, SqlTable table) {
        this.session = session;
        this.mapping = mapping;
        this.table = table;
        conditions = new Conditions(session, mapping, selector, table);
    }

    List<Outcome> update(List<String> ids, List<T> messages, Set<String> properties) {
        if (ids.size() != messages.size()) {
            throw new IllegalArgumentException(ids.size() + " ids were given for " + messages.size() + " values");
        }
        mapping.requireDistinctColumns();
        int[] named = mapping.indexesOf(properties);
        int[] namedKey = Arrays.stream(named).filter(mapping::isKey).toArray();
        if (namedKey.length > 0) {
            session.detachCursorsFrom(table);
        }
        String update = mapping.columns(named).stream()
                .map(column -> session.quote(column.name()) + " = ?")
                .collect(Collectors.joining(", ", "UPDATE " + table.sql() + " SET ", " WHERE "));
        Outcome missing = new Outcome.Refused("Cannot update " + table.name() + ": the row does not exist");
        Sieve<Edit> sieve = new Sieve<>(session, "update " + table.name());
        for (int i = 0; i < ids.size(); i++) {
            Problems problems = new Problems();
            @Nullable Object[] row = mapping.write(messages.get(i), problems);
            String id = namedKey.length == 0 ? ids.get(i) : newId(ids.get(i), row, namedKey, problems);
            List<Problem> found = problems.since(0)
                    ? mapping.placed(problems, index -> properties.contains(mapping.property(index)))
                    : List.of();
            if (found.isEmpty()) {
                Clause condition = conditions.withId(ids.get(i));
                Clause statement = named.length == 0 ? null : new Clause(update, values(row, named)).then(condition);
                sieve.add(new Edit(condition, statement, new Outcome.Done(id), missing));
            } else {
                sieve.settle(new Outcome.Refused(found));
            }
        }
        return sieve.run(this::run);
    }

    private List<Clause.Value> values(@Nullable Object[] row, int[] indexes) {
        return Arrays.stream(indexes)
                .mapToObj(i -> new Clause.Value(row[i], mapping.columns().get(i)))
                .toList();
    }

    private @Nullable String newId(String old, @Nullable Object[] row, int[] changed, Problems problems) {
        int[] key = mapping.key();
        @Nullable String[] parts;
        try {
            parts = Ids.split(old, key.length).toArray(String[]::new);
        } catch (IllegalArgumentException _) {
            // No row has it, which the update will find.
            return null;
        }
        for (int index : changed) {
            if (row[index] == null) {
                problems.missing(mapping.property(index));
            }
            parts[Arrays.binarySearch(key, index)] = mapping.join(row, new int[] {index}, problems);
        }
        problems.keepFirstAtEachPath(0);
        return Ids.join(parts);
    }

    List<Outcome> delete(List<String> ids) {
        Sieve<Edit> sieve = new Sieve<>(session, "delete from " + table.name());
        for (String id : ids) {
            Clause condition = conditions.withId(id);
            sieve.add(deletion(condition, condition));
        }
        return sieve.run(this::run);
    }

    List<Outcome> deleteEqual(List<T> messages) {
        Sieve<Edit> sieve = new Sieve<>(session, "delete from " + table.name());
        for (T message : messages) {
            sieve.add(mapping, message, row -> {
                Clause condition = conditions.equalTo(row);
                return deletion(condition, holdsPrimaryKey(row) ? condition : firstOf(condition));
            });
        }
        return sieve.run(this::run);
    }

    private Edit deletion(Clause condition, Clause pick) {
        Clause statement = Clause.of("DELETE FROM " + table.sql() + " WHERE ").then(pick);
        return new Edit(condition, statement, Sieve.DONE, Sieve.DONE);
    }

    private boolean holdsPrimaryKey(@Nullable Object[] row) {
        return !table.primaryKey().isEmpty()
                && table.primaryKey().stream()
                        .map(mapping.columns()::indexOf)
                        .allMatch(index -> index >= 0 && row[index] != null);
    }

    private Clause firstOf(Clause condition) {
        if (session.dialect() == Dialect.STANDARD) {
            return condition.then(" FETCH FIRST ROW ONLY");
        }
        String address = table.primaryKey().isEmpty()
                ? session.dialect() == Dialect.SQLITE ? "_rowid_" : "tableoid, ctid"
                : table.primaryKey().stream()
                        .map(column -> session.quote(column.name()))
                        .collect(Collectors.joining(", "));
        return Clause.of('(' + address + ") = (SELECT " + address + " FROM " + table.sql() + " WHERE ")
                .then(condition)
                .then(" LIMIT 1)");
    }

    private List<Outcome> run(Statements statements, List<Edit> edits) throws SQLException {
        List<Outcome> outcomes = new ArrayList<>(edits.size());
        while (outcomes.size() < edits.size()) {
            Edit first = edits.get(outcomes.size());
            if (first.statement() == null) {
                outcomes.add(exists(statements, first) ? first.done() : first.missing());
                continue;
            }
            for (int count : runAlike(statements, first.statement(), edits.subList(outcomes.size(), edits.size()))) {
                Edit edit = edits.get(outcomes.size());
                if (count == 0 && exists(statements, edit)) {
                    throw RowFailure.skipped();
                }
                if (count != 0 && count != 1) {
                    throw new RowFailure(count + " rows have that id");
                }
                outcomes.add(count == 1 ? edit.done() : edit.missing());
            }
        }
        return outcomes;
    }

    /** Runs the leading edits that have the SQL of the first, and returns how many rows each changed. */
    private static int[] runAlike(Statements statements, Clause first, List<Edit> edits) throws SQLException {
        PreparedStatement batch = first.bound(statements);
        if (edits.size() == 1) {
            // Some drivers count the rows of a statement only outside a batch.
            return new int[] {batch.executeUpdate()};
        }
        for (Edit edit : edits) {
            Clause statement = edit.statement();
            if (statement == null || !statement.sql().equals(first.sql())) {
                break;
            }
            statement.bound(statements).addBatch();
        }
        return batch.executeBatch();
    }

    private boolean exists(Statements statements, Edit edit) throws SQLException {
        Clause select = Clause.of("SELECT 1 FROM " + table.sql() + " WHERE ").then(edit.condition());
        try (ResultSet result = select.bound(statements).executeQuery()) {
            return result.next();
        }
    }
}
