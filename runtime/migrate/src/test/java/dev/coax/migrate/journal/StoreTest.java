package dev.coax.migrate.journal;

import java.nio.file.Path;
import org.junit.jupiter.api.Nested;

/** The store, on the embedded databases. */
class StoreTest {
    @Nested
    class Sqlite extends StoreCases {
        @Override
        String url(Path directory) {
            return "jdbc:sqlite:" + directory.resolve("journal.db") + "?synchronous=off";
        }
    }

    @Nested
    class H2 extends StoreCases {
        @Override
        String url(Path directory) {
            return "jdbc:h2:mem:" + directory.getFileName();
        }
    }
}
