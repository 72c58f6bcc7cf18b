package dev.coax.benchmarks.scale;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.coax.benchmarks.migrate.Sqlite;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** The floor of a command: a JVM that reads its files once, on one thread and with the same library, and keeps nothing. */
final class BareRead {
    private BareRead() {}

    static void main(String[] files) throws IOException, SQLException {
        for (String file : files) {
            if (file.endsWith(".csv")) {
                csv(Path.of(file));
            } else if (file.endsWith(".sqlite")) {
                tables(Path.of(file));
            } else {
                json(Path.of(file));
            }
        }
    }

    private static void json(Path file) {
        try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), file)) {
            while (parser.nextToken() != null) {
                parser.skipChildren();
            }
        }
    }

    private static void csv(Path file) throws IOException {
        try (CsvReader<CsvRecord> rows = CsvReader.builder().ofCsvRecord(file)) {
            rows.forEach(_ -> {});
        }
    }

    private static void tables(Path file) throws SQLException {
        try (Connection connection = Sqlite.open(file)) {
            Sqlite.each(
                    connection,
                    "SELECT name FROM sqlite_schema WHERE type = 'table'",
                    table -> Sqlite.each(connection, "SELECT * FROM " + table.getString(1), _ -> {}));
        }
    }
}
