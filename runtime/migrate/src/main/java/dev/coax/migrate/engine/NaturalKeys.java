package dev.coax.migrate.engine;

import dev.coax.migrate.MigrationException;
import dev.coax.migrate.journal.Entries;
import dev.coax.migrate.table.IdTable;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The records of one type in the target by natural key, as a scan found them and as this run adds to them. */
final class NaturalKeys implements AutoCloseable {
    private static final int COUNT = 0;
    private static final int TARGET = 1;
    private static final int HASH = 2;
    private static final int CLAIMER = 3;
    private static final long NO_ID = Long.MIN_VALUE;

    /** When the scan began, in milliseconds since 1970. */
    final long scannedAt = System.currentTimeMillis();

    private final RecordKind kind;
    private final IdTable table = new IdTable(4);

    /**
     * What has a natural key.
     *
     * @param count how many records of the target do; none if this run is only about to create one
     * @param claimer the entry of the source record that it stands for, or {@link IdTable#NONE}
     */
    record Match(long count, @Nullable String id, long hash, int claimer) {}

    NaturalKeys(RecordKind kind) {
        this.kind = kind;
        try (IdTable claims = claims(kind.entries, 0)) {
            scan(kind, held -> {
                int claim = held.id() == null ? IdTable.NONE : claims.find(held.id());
                for (String key : kind.naturalKeysOf(held.message())) {
                    table.count(key);
                    int row = table.find(key);
                    table.set(
                            row,
                            TARGET,
                            held.id() == null ? NO_ID : table.texts().pack(held.id()));
                    table.set(row, HASH, kind.fingerprint(held.message()));
                    table.set(row, CLAIMER, claim == IdTable.NONE ? IdTable.NONE : claims.get(claim, 0));
                }
            });
        } catch (RuntimeException e) {
            table.close();
            throw e;
        }
    }

    /** By the target's id, the entry that stands for it, unless that has one of these marks. */
    static IdTable claims(Entries entries, int without) {
        IdTable claims = new IdTable(1);
        for (int entry = 0; entry < entries.size(); entry++) {
            String id = entries.target(entry);
            if (id != null && !entries.is(entry, without)) {
                claims.set(claims.enter(id), 0, entry);
            }
        }
        return claims;
    }

    /** Reads the whole target, in which a record that cannot be read might be the one that is looked for. */
    static void scan(Kind kind, Consumer<Mirror.Held> each) {
        Objects.requireNonNull(kind.mirror()).scan(each, bad -> {
            throw new MigrationException("Cannot tell what the target already holds: "
                    + bad.problems().getFirst());
        });
    }

    /** What the message's natural keys lead to, without repeats. */
    List<Match> matches(Object message) {
        return kind.naturalKeysOf(message).stream()
                .map(table::find)
                .filter(row -> row != IdTable.NONE)
                .map(this::match)
                .distinct()
                .toList();
    }

    /** Notes that the item has, or is about to have, its natural keys. */
    void claim(Item item) {
        for (String key : kind.naturalKeysOf(item.message())) {
            table.set(table.enter(key), CLAIMER, item.entry);
        }
    }

    private Match match(int row) {
        long count = table.get(row, COUNT);
        long id = table.get(row, TARGET);
        return new Match(count, count == 0 || id == NO_ID ? null : table.texts().unpack(id), table.get(row, HASH), (int)
                table.get(row, CLAIMER));
    }

    @Override
    public void close() {
        table.close();
    }
}
