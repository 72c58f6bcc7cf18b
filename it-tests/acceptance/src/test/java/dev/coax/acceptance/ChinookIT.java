package dev.coax.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Migrates the real Chinook with the packaged sample, and checks the result in SQL alone. */
@Tag("shared")
class ChinookIT {
    private static final String DATABASE = "Chinook_Sqlite.sqlite";
    private static final Map<String, Integer> COUNTS = Map.of(
            "performer",
            275,
            "disc",
            347,
            "song",
            3503,
            "mix",
            18,
            "mix_song",
            8715,
            "staff",
            8,
            "buyer",
            59,
            "sale",
            412,
            "sale_item",
            2240);

    /** Rows that take up ids, so that no id of Chinook's is right by chance. */
    private static final String EARLIER_ROWS = """
            INSERT INTO performer VALUES (7, 'Earlier');
            INSERT INTO disc VALUES (19, 'Earlier', 7);
            INSERT INTO song VALUES (101, 'Earlier', 19, NULL, NULL, NULL, 1, 1);
            INSERT INTO mix VALUES (3, 'Earlier');
            INSERT INTO mix_song VALUES (3, 101);
            INSERT INTO staff VALUES (2, 'Ear', 'Lier', NULL, NULL, NULL);
            INSERT INTO buyer VALUES (13, 'Ear', 'Lier', 'earlier@shop.example', NULL, NULL, NULL, 2);
            INSERT INTO sale VALUES (29, 13, '2000-01-01T00:00:00Z', 1);
            INSERT INTO sale_item VALUES (53, 29, 101, 1, 1);
            """;

    @TempDir
    Path folder;

    @Test
    void arrivesWholeInANewStore() throws IOException, InterruptedException, SQLException {
        assertArrivesWhole(DATABASE, folder.resolve("store.sqlite"), create("empty.sqlite", ""));
    }

    @Test
    void arrivesWholeFromItsJsonExport() throws IOException, InterruptedException, SQLException {
        assertArrivesWhole("ChinookData.json", folder.resolve("store.sqlite"), create("empty.sqlite", ""));
    }

    @Test
    void arrivesWholeInAStoreThatHoldsRows() throws IOException, InterruptedException, SQLException {
        assertArrivesWhole(DATABASE, create("store.sqlite", EARLIER_ROWS), create("before.sqlite", EARLIER_ROWS));
    }

    private Path create(String name, String rows) throws IOException, SQLException {
        Path file = folder.resolve(name);
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement sql = connection.createStatement()) {
            sql.executeUpdate(Files.readString(Checkout.shared("data/store/schema.sql")) + "\n" + rows);
        }
        return file;
    }

    private static void assertArrivesWhole(String source, Path store, Path before)
            throws IOException, InterruptedException, SQLException {
        Path chinook = Checkout.shared("data/chinook/" + DATABASE);

        String output = Jdk.run(
                "java",
                "-Duser.language=tr",
                "-Duser.timezone=Pacific/Auckland",
                "-jar",
                Checkout.sampleJar(),
                "chinook",
                "--from",
                Checkout.shared("data/chinook/" + source),
                "--to",
                store);

        assertThat(output).containsPattern("Track +3,503").containsPattern("Playlist.tracks +8,715");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + store);
                Statement sql = connection.createStatement()) {
            sql.execute("ATTACH '" + chinook.toUri().toString().replace("'", "%27") + "?mode=ro' AS chinook");
            sql.execute("ATTACH '" + before.toUri().toString().replace("'", "%27") + "' AS earlier");
            assertThat(rows(sql, "PRAGMA main.foreign_key_check")).isEmpty();
            for (String table : COUNTS.keySet()) {
                assertSameDefinition(sql, table);
                assertThat(rows(sql, "SELECT * FROM earlier." + table + " EXCEPT SELECT * FROM main." + table))
                        .isEmpty();
                sql.execute("CREATE TEMP TABLE new_" + table + " AS SELECT * FROM main." + table
                        + " EXCEPT SELECT * FROM earlier." + table);
                assertThat(rows(sql, "SELECT * FROM new_" + table)).as(table).hasSize(COUNTS.get(table));
            }
            assertThat(rows(sql, "SELECT sum(total_cents) FROM new_sale")).containsExactly(List.of(232_860));
            if (!source.equals(DATABASE)) {
                // The export has empty text where the database has NULL, and that arrives as it is.
                assertThat(sql.executeUpdate("UPDATE new_song SET composer = NULL WHERE composer = ''"))
                        .isEqualTo(977);
                assertThat(sql.executeUpdate("UPDATE new_buyer SET company = NULL WHERE company = ''"))
                        .isEqualTo(49);
            }
            assertSameContent(sql);
        }
    }

    private static void assertSameDefinition(Statement sql, String table) throws SQLException {
        for (String pragma : List.of("table_info", "foreign_key_list", "index_list")) {
            String call = "." + pragma + "(" + table + ")";
            assertThat(rows(sql, "PRAGMA main" + call)).as(call).isEqualTo(rows(sql, "PRAGMA earlier" + call));
        }
        String counted = ".sqlite_master WHERE name = '" + table + "' AND sql LIKE '%AUTOINCREMENT%'";
        assertThat(rows(sql, "SELECT name FROM main" + counted))
                .isEqualTo(rows(sql, "SELECT name FROM earlier" + counted));
    }

    private static void assertSameContent(Statement sql) throws IOException, SQLException {
        try (InputStream script = ChinookIT.class.getResourceAsStream("descriptions.sql")) {
            sql.executeUpdate(new String(script.readAllBytes(), UTF_8));
        }
        for (String table : COUNTS.keySet()) {
            String want = "SELECT text, count(*) FROM want_" + table + " GROUP BY text";
            String got = "SELECT text, count(*) FROM got_" + table + " GROUP BY text";
            assertThat(rows(sql, "SELECT count(*) FROM got_" + table)).containsExactly(List.of(COUNTS.get(table)));
            assertThat(rows(sql, want + " EXCEPT " + got + " LIMIT 3"))
                    .as("missing from " + table)
                    .isEmpty();
            assertThat(rows(sql, got + " EXCEPT " + want + " LIMIT 3"))
                    .as("extra in " + table)
                    .isEmpty();
        }
    }

    private static List<List<@Nullable Object>> rows(Statement sql, String query) throws SQLException {
        try (ResultSet result = sql.executeQuery(query)) {
            List<List<@Nullable Object>> rows = new ArrayList<>();
            while (result.next()) {
                List<@Nullable Object> row = new ArrayList<>();
                for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                    row.add(result.getObject(i));
                }
                rows.add(row);
            }
            return rows;
        }
    }
}
