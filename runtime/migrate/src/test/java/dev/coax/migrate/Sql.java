package dev.coax.migrate;

import dev.coax.jdbc.Database;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** Looks at a database without Coax's bindings. */
final class Sql {
    private Sql() {}

    static Database sqlite(Path file, String script) {
        Database database = Database.openSqlite(file);
        database.withConnection("speed up the test", connection -> {
            try (Statement statement = connection.createStatement()) {
                return statement.execute("PRAGMA synchronous = OFF");
            }
        });
        database.execute(script);
        return database;
    }

    static List<String> column(Database database, String query) {
        return database.withConnection("run the query", connection -> {
            List<String> values = new ArrayList<>();
            try (Statement statement = connection.createStatement();
                    ResultSet rows = statement.executeQuery(query)) {
                while (rows.next()) {
                    values.add(rows.getString(1));
                }
            }
            return values;
        });
    }
}
