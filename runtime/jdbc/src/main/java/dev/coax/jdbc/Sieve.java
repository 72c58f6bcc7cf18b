package dev.coax.jdbc;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Problems;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Carries out writes in batches, and finds those that the database refuses. A batch does not tell which of its rows
 * failed, so it is taken back and tried in smaller ones. Their sizes are fixed, and so is the most that a bad row costs.
 */
final class Sieve<W> {
    static final Outcome DONE = new Outcome.Done(null);

    private static final int LARGEST = 1024;
    private static final int NARROWING = 32;

    private final Session session;
    private final String action;
    private final List<W> writes = new ArrayList<>();
    private final List<@Nullable Outcome> settled = new ArrayList<>();

    interface Batch<W> {
        /** Carries out the writes, and tells what became of each. It may be called again for the same ones. */
        List<Outcome> run(Statements statements, List<W> writes) throws SQLException;
    }

    /** For writes that a failure calls {@code action}. */
    Sieve(Session session, String action) {
        this.session = session;
        this.action = action;
    }

    void add(W write) {
        writes.add(write);
        settled.add(null);
    }

    /** Adds the write for a message's row, or else its refusal if it does not fit the table. */
    <T> void add(Mapping<T> mapping, T message, Function<@Nullable Object[], W> write) {
        Problems problems = new Problems();
        @Nullable Object[] row = mapping.write(message, problems);
        if (problems.since(0)) {
            settle(new Outcome.Refused(mapping.placed(problems, _ -> true)));
        } else {
            add(write.apply(row));
        }
    }

    /** Adds a record whose outcome is known without the database. */
    void settle(Outcome outcome) {
        settled.add(outcome);
    }

    /** The outcomes of all that was added, in order. */
    List<Outcome> run(Batch<W> batch) {
        List<Outcome> outcomes = new ArrayList<>(writes.size());
        try {
            session.joining(() -> {
                sift(batch, writes, LARGEST, outcomes);
                return true;
            });
        } catch (SQLException e) {
            throw session.failure(action, e);
        }
        if (outcomes.size() == settled.size()) {
            return outcomes;
        }
        Iterator<Outcome> written = outcomes.iterator();
        List<Outcome> all = new ArrayList<>(settled.size());
        for (Outcome known : settled) {
            all.add(known != null ? known : written.next());
        }
        return all;
    }

    private void sift(Batch<W> batch, List<W> all, int size, List<Outcome> outcomes) throws SQLException {
        for (int from = 0; from < all.size(); from += size) {
            List<W> some = all.subList(from, Math.min(all.size(), from + size));
            try {
                outcomes.addAll(session.atomically(() -> batch.run(session.statements(), some)));
            } catch (SQLException | CoercionException e) {
                Outcome refusal = refusal(e);
                if (some.size() == 1) {
                    outcomes.add(refusal);
                } else {
                    sift(batch, some, size / NARROWING, outcomes);
                }
            }
        }
    }

    private Outcome refusal(Exception failure) throws SQLException {
        if (failure instanceof CoercionException bad) {
            return new Outcome.Refused(bad.problems().stream()
                    .map(problem -> new Problem(problem.path(), problem.value(), problem.reason()))
                    .toList());
        }
        SQLException cause = (SQLException) failure;
        if (!session.isRefusal(cause)) {
            throw cause;
        }
        return new Outcome.Refused("Cannot " + action + ": " + session.reason(cause));
    }
}
