package dev.coax.sample.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadFilesTest {
    @TempDir
    Path folder;

    private Path chinook;
    private Path other;
    private Path store;

    @BeforeEach
    void createChinook() throws SQLException {
        chinook = Sqlite.chinook(folder, "").file();
        other = folder.resolve("other");
        store = folder.resolve("store.sqlite");
    }

    @Test
    void refusesAMissingSource() {
        assertRefusedAsSource("no such file");
        assertThat(other).doesNotExist();
    }

    @Test
    void refusesAnEmptySource() throws IOException {
        Files.createFile(other);

        assertRefusedAsSource("is not a Chinook database", "It has no tables");
    }

    @Test
    void refusesAFolder() throws IOException {
        Files.createDirectory(other);

        assertRefusedAsSource("is a folder");
        Outcome.migrating(chinook, other).assertFailed("is a folder");
        assertThat(other).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"name,price\nOr Else,0.29\n", "\n"})
    void refusesAFileThatIsNoDatabase(String text) throws IOException {
        Files.writeString(other, text);

        assertRefusedAsSource("is not a database");
        assertRefusedAsTarget(other, "is not a database");
    }

    @Test
    void refusesADatabaseOfAnotherShape() throws IOException, SQLException {
        new Sqlite(other).execute("CREATE TABLE song (id INTEGER PRIMARY KEY, lyrics TEXT)");

        assertRefusedAsSource("is not a Chinook database", "no table \"Artist\"");
        assertRefusedAsTarget(other, "song has no column \"title\"");
    }

    @Test
    void refusesATargetInAMissingFolder() {
        Outcome.migrating(chinook, other.resolve("store.sqlite")).assertFailed("there is no folder " + other);

        assertThat(other).doesNotExist();
    }

    @Test
    void refusesOneFileAsBoth() throws IOException {
        assertRefusedAsTarget(chinook, "the same file");
        assertRefusedAsTarget(folder.resolve(".").resolve(chinook.getFileName()), "the same file");
    }

    @Test
    void refusesALockedTarget() throws IOException, SQLException {
        Sqlite locked = new Sqlite(store).execute("CREATE TABLE notes (note TEXT)");

        try (Connection holder = locked.connect();
                Statement statement = holder.createStatement()) {
            statement.execute("BEGIN IMMEDIATE");
            assertRefusedAsTarget(store, "locked");
        }
    }

    private void assertRefusedAsSource(String... words) {
        Outcome outcome = Outcome.migrating(other, store);

        outcome.assertFailed(words);
        assertThat(outcome.err()).contains(other.toString());
        assertThat(store).doesNotExist();
    }

    private void assertRefusedAsTarget(Path target, String... words) throws IOException {
        byte[] before = Files.readAllBytes(target);

        Outcome.migrating(chinook, target).assertFailed(words);

        assertThat(target).hasBinaryContent(before);
    }
}
