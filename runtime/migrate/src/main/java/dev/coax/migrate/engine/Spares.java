package dev.coax.migrate.engine;

import dev.coax.migrate.journal.Entries;
import dev.coax.migrate.table.IdTable;
import org.jspecify.annotations.Nullable;

/**
 * The rows in the target that the journal does not account for, by content. A join row, or an element of an owner that
 * was found by its natural key, is one of these if it is equal.
 */
final class Spares implements AutoCloseable {
    /** When the scan began, in milliseconds since 1970. */
    final long scannedAt = System.currentTimeMillis();

    /** By content, the number of rows less that of entries. By content and number, the id of each row. */
    private final IdTable table = new IdTable(1);

    Spares(Kind kind) {
        boolean byId = kind instanceof RecordKind records && records.writer.hasIds();
        try (IdTable claims = byId ? NaturalKeys.claims(kind.entries, 0) : new IdTable(1)) {
            NaturalKeys.scan(kind, held -> {
                if (held.id() == null || claims.find(held.id()) == IdTable.NONE) {
                    add(key(kind.fingerprint(held.message())), held.id());
                }
            });
            for (int entry = 0; entry < kind.entries.size(); entry++) {
                if (!byId && kind.entries.is(entry, Entries.EXISTS)) {
                    adjust(kind.entries.held(entry), -1);
                }
                // A row may be that of a write in doubt. Only a join row that cannot be sent again is settled from
                // here.
                if (kind.entries.is(entry, Entries.PENDING)
                        && (kind instanceof RecordKind || Doubts.isKeyKept(kind, entry))) {
                    adjust(kind.entries.hash(entry), -1);
                }
            }
        } catch (RuntimeException e) {
            table.close();
            throw e;
        }
    }

    /** How many more rows with this content the target has than the journal. It is negative if some are missing. */
    long surplus(long hash) {
        int row = table.size() == 0 ? IdTable.NONE : table.find(key(hash));
        return row == IdTable.NONE ? 0 : table.get(row, 0);
    }

    /** Takes one of a surplus, and returns its id if it has one. */
    @Nullable
    String take(long hash) {
        int row = table.find(key(hash) + '#' + surplus(hash));
        adjust(hash, -1);
        return row == IdTable.NONE ? null : table.texts().unpack(table.get(row, 0));
    }

    void adjust(long hash, int by) {
        int row = table.enter(key(hash));
        table.set(row, 0, table.get(row, 0) + by);
    }

    private void add(String content, @Nullable String id) {
        long number = table.count(content);
        if (id != null) {
            table.set(table.enter(content + '#' + number), 0, table.texts().pack(id));
        }
    }

    private static String key(long hash) {
        return Fingerprint.text(hash);
    }

    @Override
    public void close() {
        table.close();
    }
}
