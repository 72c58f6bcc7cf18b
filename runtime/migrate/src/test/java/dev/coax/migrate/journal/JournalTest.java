package dev.coax.migrate.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.jdbc.Database;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class JournalTest {
    private static String id(Random random) {
        return switch (random.nextInt(5)) {
            case 0 -> "0" + random.nextInt(100);
            case 1 -> "é," + random.nextInt(20_000);
            case 2 -> random.nextBoolean() ? "999999999999999999" : Long.toString(Long.MAX_VALUE);
            default -> Integer.toString(random.nextInt(-100, 20_000));
        };
    }

    @Test
    void givesBackWhatItWasToldAcrossCompaction() {
        Random random = new Random(1);
        Map<String, String> expected = new HashMap<>();
        try (Database database = Database.open("jdbc:sqlite::memory:")) {
            try (Journal journal = Journal.open(database, "test", Map.of(), true)) {
                Entries entries = journal.section("things");
                journal.note("kept", "yes");
                for (int i = 0; i < 150_000; i++) {
                    String key = id(random);
                    expected.put(key, id(random));
                    entries.exists(entries.enter(key), expected.get(key), key.hashCode());
                    journal.log(entries, entries.find(key));
                    journal.flushIfFull();
                }
                journal.compact();
            }
            int[] blocks = {0};
            Store.in(database, "test").read(0, (_, _) -> blocks[0]++);
            assertThat(blocks[0]).isBetween(2, 3);

            try (Journal journal = Journal.open(database, "test", Map.of(), false)) {
                Entries entries = journal.section("things");
                Map<String, String> found = new HashMap<>();
                for (int entry = 0; entry < entries.size(); entry++) {
                    if (entries.hash(entry) == entries.key(entry).hashCode()) {
                        found.put(entries.key(entry), entries.target(entry));
                    }
                }
                assertThat(found.equals(expected)).isTrue();
                assertThat(journal.note("kept")).isEqualTo("yes");
            }
        }
    }

    @Test
    void refusesADamagedBlock() {
        try (Database database = Database.open("jdbc:sqlite::memory:")) {
            Store store = Store.in(database, "test");
            try (Store.Lock _ = store.lock()) {
                store.append(1, new byte[40]);
            }

            assertThatThrownBy(() -> Journal.open(database, "test", Map.of(), false))
                    .hasMessageContaining("damaged");
        }
    }
}
