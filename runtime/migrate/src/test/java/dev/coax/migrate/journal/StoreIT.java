package dev.coax.migrate.journal;

import dev.coax.jdbc.Database;
import java.nio.file.Path;
import java.util.Objects;

/** The store, on PostgreSQL. */
class StoreIT extends StoreCases {
    @Override
    String url(Path directory) {
        String server = Objects.requireNonNull(System.getenv("COAX_POSTGRES_URL"), "COAX_POSTGRES_URL is not set");
        String schema = "store_" + directory.getFileName().toString().replaceAll("\\D", "");
        try (Database db = Database.open(server)) {
            db.execute("CREATE SCHEMA " + schema);
        }
        return server + "&currentSchema=" + schema;
    }
}
