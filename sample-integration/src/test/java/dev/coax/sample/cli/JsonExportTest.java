package dev.coax.sample.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JsonExportTest {
    @TempDir
    Path folder;

    private Sqlite chinook;
    private String export;
    private Path store;

    @BeforeEach
    void exportWithSqlitesOwnFunctions() throws SQLException {
        chinook = Sqlite.chinook(folder, "");
        store = folder.resolve("store.sqlite");
        StringJoiner tables = new StringJoiner(",\n", "{\n", "\n}\n");
        for (String table : tablesOf(chinook)) {
            String members =
                    chinook.rows("SELECT quote(name) || ', ' || name FROM pragma_table_info('" + table + "')").stream()
                            .collect(Collectors.joining(", "));
            tables.add("\"" + table + "\": [\n"
                    + String.join(",\n", chinook.rows("SELECT json_object(" + members + ") FROM " + table)) + "]");
        }
        export = tables.toString();
    }

    @Test
    void givesTheSameStoreAsTheDatabase() throws IOException, SQLException {
        Sqlite expected = new Sqlite(folder.resolve("expected.sqlite"));
        Outcome.migrating(chinook.file(), expected.file()).assertSucceeded();

        migrate(export).assertSucceeded();

        assertThat(tablesOf(new Sqlite(store))).isEqualTo(tablesOf(expected)).contains("mix_song");
        for (String table : tablesOf(expected)) {
            assertThat(new Sqlite(store).rows("SELECT * FROM " + table))
                    .isNotEmpty()
                    .isEqualTo(expected.rows("SELECT * FROM " + table));
        }
    }

    @Test
    void namesTheLineOfABadValue() throws IOException {
        String line = "chinook.json, line "
                + export.substring(0, export.indexOf("\"Or Else\"")).lines().count() + ", column ";
        migrate(export.replace("\"Or Else\",\"AlbumId\":22", "\"Or Else\",\"AlbumId\":99"))
                .assertReports(line, "AlbumId: \"99\" is not the id of any Album");
        migrate(export.replace("254250", "254250.5")).assertReports(line, "Milliseconds", "254250.5");
    }

    @Test
    void refusesAnExportThatIsCutOffOrLacksATable() throws IOException {
        migrate(export.substring(0, export.length() - 2)).assertFailed("chinook.json, line", "cut off");
        migrate(export.replace("\"PlaylistTrack\"", "\"Other\"")).assertFailed("/PlaylistTrack");
    }

    @Test
    void goesOnAfterAMistypedPath() throws IOException {
        Outcome.migrating(folder.resolve("none.json"), store).assertFailed("none.json: there is no such file");

        migrate(export).assertSucceeded();
    }

    private Outcome migrate(String json) throws IOException {
        return Outcome.migrating(Files.writeString(folder.resolve("chinook.json"), json), store);
    }

    private static List<String> tablesOf(Sqlite database) throws SQLException {
        return database.rows(
                "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'coax%' ORDER BY name");
    }
}
