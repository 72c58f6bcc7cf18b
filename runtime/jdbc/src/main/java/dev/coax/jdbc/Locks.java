package dev.coax.jdbc;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** The locks of one session. */
final class Locks {
    // Within a process, a file lock and an advisory lock could be taken twice, and an uncommitted lease would block.
    private static final Set<List<Object>> IN_THIS_PROCESS = ConcurrentHashMap.newKeySet();

    private final Session session;
    private final List<Taken> taken = new ArrayList<>();

    Locks(Session session) {
        this.session = session;
    }

    DatabaseLock take(Database database, String table, String name) {
        String what = table + " \"" + name + '"';
        try {
            String location = database.location();
            UUID id = UUID.nameUUIDFromBytes((scope(table) + what).getBytes(StandardCharsets.UTF_8));
            List<Object> key = List.of(Locations.isNameless(location) ? session : location, id);
            List.copyOf(taken).stream()
                    .filter(lock -> lock.closed && lock.key.equals(key))
                    .forEach(Taken::release);
            if (!IN_THIS_PROCESS.add(key)) {
                throw new SQLException(Hold.heldBy(Holder.SELF.toString()));
            }
            try {
                Taken lock = new Taken(what, key, hold(database, table, id));
                taken.add(lock);
                return lock;
            } catch (SQLException | RuntimeException e) {
                IN_THIS_PROCESS.remove(key);
                throw e;
            }
        } catch (SQLException e) {
            throw session.bareFailure("lock " + what, e);
        }
    }

    /** What tells the table from others of its name in the database. */
    private String scope(String table) throws SQLException {
        return switch (session.dialect()) {
            case SQLITE -> "";
            case POSTGRESQL -> AdvisoryLock.schemaOf(session, table);
            case STANDARD -> String.valueOf(session.connection().getSchema());
        };
    }

    private Hold hold(Database database, String table, UUID id) throws SQLException {
        if (session.dialect() == Dialect.POSTGRESQL) {
            return AdvisoryLock.take(session, id.getLeastSignificantBits());
        }
        String file = session.dialect() == Dialect.SQLITE ? Locations.sqliteFile(session.connection(), "main") : "";
        return file.isEmpty() ? Lease.take(database, table + "_lock", id) : LockFile.take(Path.of(file), id);
    }

    /** Frees the locks that were closed in the transaction. Until now, their next holder could not see its writes. */
    void transactionEnded() {
        if (!taken.isEmpty()) {
            List.copyOf(taken).stream().filter(lock -> lock.closed).forEach(Taken::release);
        }
    }

    void releaseAll() {
        List.copyOf(taken).forEach(Taken::release);
    }

    private final class Taken implements DatabaseLock {
        final String what;
        final List<Object> key;
        final Hold hold;
        boolean closed;

        Taken(String what, List<Object> key, Hold hold) {
            this.what = what;
            this.key = key;
            this.hold = hold;
        }

        @Override
        public void confirm() {
            try {
                if (closed || !hold.renew()) {
                    throw new SQLException("its lock was " + (closed ? "closed" : "lost"));
                }
            } catch (SQLException e) {
                throw session.bareFailure("write " + what, e);
            }
        }

        @Override
        public void close() {
            closed = true;
            if (!session.isInTransaction()) {
                release();
            }
        }

        void release() {
            closed = true;
            if (taken.remove(this)) {
                try {
                    hold.release();
                } catch (SQLException _) {
                    // The connection is gone. So is an advisory lock, and a lease ends with its process or in time.
                } finally {
                    IN_THIS_PROCESS.remove(key);
                }
            }
        }
    }
}
