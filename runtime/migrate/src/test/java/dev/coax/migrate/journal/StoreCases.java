package dev.coax.migrate.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.jdbc.Database;
import dev.coax.jdbc.DatabaseException;
import dev.coax.migrate.MigrationException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a store does on any database. */
abstract class StoreCases {
    private Database db;
    private Database other;

    /** The URL of an empty database. */
    abstract String url(Path directory);

    @BeforeEach
    void open(@TempDir Path directory) {
        String url = url(directory);
        db = Database.open(url);
        other = Database.open(url);
    }

    @AfterEach
    void close() {
        db.close();
        other.close();
    }

    @Test
    void readingCreatesNothingAndSpoilsNoTransaction() {
        db.inTransaction(() -> {
            Store store = Store.in(db, "a");
            assertThat(store.last()).isZero();
            assertThat(numbers(store, 0)).isEmpty();
            assertThatThrownBy(() -> store.append(1, block(1))).isInstanceOf(MigrationException.class);
        });
        assertThat(db.hasTable("coax_journal")).isFalse();
    }

    @Test
    void blocksComeBackInOrderWhileAnotherStoreIsWritten() {
        Store store = Store.in(db, "it's");
        Store copy = Store.in(db, "copy");
        try (var _ = store.lock();
                var _ = copy.lock()) {
            LongStream.of(40, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 5_000_000_000L).forEach(n -> store.append(n, block(n)));
            store.read(1, copy::append);
            copy.removeThrough(7);
        }
        assertThat(numbers(Store.in(other, "copy"), 0)).containsExactly(8L, 9L, 10L, 40L, 5_000_000_000L);
        assertThat(numbers(Store.in(other, "it's"), 0)).hasSize(12);
        assertThat(store.last()).isEqualTo(5_000_000_000L);
    }

    @Test
    void refusesATakenNumberAndAClosedLock() {
        Store store = Store.in(db, "a");
        try (var _ = store.lock()) {
            store.append(1, block(1));
            assertThatThrownBy(() -> store.append(1, block(2))).isInstanceOf(DatabaseException.class);
            assertThatThrownBy(Store.in(other, "a")::lock).hasMessageContaining("another run holds it");
        }
        assertThatThrownBy(() -> store.append(2, block(2))).hasMessageEndingWith("its lock was closed");
        assertThat(numbers(store, 0)).containsExactly(1L);
    }

    @Test
    void sharesTheFateOfATransactionThatWasOpenBeforeTheTablesExisted() {
        db.execute("CREATE TABLE mine (n INTEGER PRIMARY KEY)");
        Runnable run = () -> {
            db.execute("INSERT INTO mine VALUES (1)");
            Store store = Store.in(db, "a");
            try (var _ = store.lock()) {
                store.append(1, block(1));
            }
        };
        assertThatThrownBy(() -> db.inTransaction(() -> {
                    run.run();
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        assertThat(Store.in(other, "a").last()).isZero();

        // Its insert would fail if the first had been committed.
        db.inTransaction(run);
        assertThat(numbers(Store.in(other, "a"), 0)).containsExactly(1L);
    }

    @Test
    void refusesAnotherFormat() {
        Store.in(db, "a").lock().close();
        db.execute("UPDATE coax_journal SET format_version = 2");
        assertThatThrownBy(() -> Store.in(db, "a"))
                .isInstanceOf(MigrationException.class)
                .hasMessageContaining("has format version 2");
    }

    private static List<Long> numbers(Store store, long after) {
        List<Long> numbers = new ArrayList<>();
        store.read(after, (number, content) -> {
            assertThat(content).isEqualTo(block(number));
            numbers.add(number);
        });
        return numbers;
    }

    private static byte[] block(long number) {
        byte[] block = new byte[number == 40 ? 1_200_000 : 100];
        new Random(number).nextBytes(block);
        return block;
    }
}
