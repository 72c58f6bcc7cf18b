package dev.coax.sample.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OptionsTest {
    private static final String BAD_PRICE = "UPDATE Track SET UnitPrice = 0.995 WHERE TrackId = 52";

    @TempDir
    Path folder;

    private Sqlite chinook;
    private Sqlite store;

    @BeforeEach
    void createChinook() throws SQLException {
        chinook = Sqlite.chinook(folder, "");
        store = new Sqlite(folder.resolve("store.sqlite"));
    }

    @Test
    void dryRunCreatesNoFile() throws SQLException {
        chinook.execute(BAD_PRICE);

        Outcome outcome =
                run("--dry-run", "--journal", folder.resolve("journal.db").toString());

        outcome.assertReports("Track 52, UnitPrice", "nothing was changed");
        assertThat(outcome.report()).contains("Track 4 1");
        assertThat(folder.toFile().list()).containsExactly("chinook.sqlite");
    }

    @Test
    void dryRunChangesNoByte() throws IOException, SQLException {
        store.execute("CREATE TABLE notes (note TEXT)");
        assertThat(dryRun()).containsSequence("Would be created", "Artist 3");

        run().assertSucceeded();
        chinook.execute("UPDATE Artist SET Name = 'Renamed' WHERE ArtistId = 11");

        assertThat(dryRun()).containsSequence("Would be updated unchanged", "Artist 1 2");
    }

    @Test
    void takesUpRejectsOnceTheyAreMended() throws SQLException {
        chinook.execute(BAD_PRICE);
        run().assertReports("Track 52, UnitPrice", "InvoiceLine 102", "rejects.jsonl");
        assertThat(store.rows("SELECT count(*) FROM song")).containsExactly("4");

        chinook.execute("UPDATE Track SET UnitPrice = 1 WHERE TrackId = 52");

        run().assertSucceeded();
        assertThat(store.rows("SELECT count(DISTINCT song.id), count(DISTINCT sale_item.id) FROM song, sale_item"))
                .containsExactly("5|5");
    }

    @Test
    void atomicWritesNoRowIfTheStoreRefusesOne() throws SQLException {
        store.execute("CREATE TABLE mix (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE)");

        run("--atomic").assertReports("UNIQUE constraint failed: mix.name", "Nothing was written");

        assertThat(store.rows("SELECT name FROM performer UNION SELECT name FROM mix"))
                .isEmpty();
    }

    @Test
    void verifyFindsWhatWasChangedInTheStore() throws SQLException {
        run("--verify").assertReports("missing");
        assertThat(store.file()).doesNotExist();
        run().assertSucceeded();
        run("--verify").assertSucceeded();

        store.execute("UPDATE song SET price_cents = 1 WHERE title = 'Or Else'");

        run("--verify").assertReports("Track 53", "price_cents");
        assertThat(run("--verify", "--dry-run").exit()).isEqualTo(2);
    }

    @Test
    void deletesOnlyWhenAsked() throws SQLException {
        run().assertSucceeded();
        chinook.execute("DELETE FROM Artist WHERE ArtistId = 13");

        assertThat(run().out()).contains("gone", "--delete");
        assertThat(store.rows("SELECT name FROM performer")).hasSize(3);
        run("--delete").assertSucceeded();
        assertThat(store.rows("SELECT name FROM performer")).hasSize(2);
    }

    @Test
    void asksWhetherAnotherSourceIsTheSameData() throws IOException, SQLException {
        run().assertSucceeded();
        chinook = new Sqlite(Files.move(chinook.file(), folder.resolve("elsewhere.sqlite")));

        run().assertFailed("say --moved", "give it --name");
        run("--moved").assertSucceeded();
        assertThat(store.rows("SELECT name FROM performer")).hasSize(3);
        run("--name", "second shop").assertSucceeded();
        assertThat(store.rows("SELECT name FROM performer")).hasSize(6);
    }

    @Test
    void keepsToTheJournalThatItBeganWith() {
        String journal = folder.resolve("journal.db").toString();
        run("--journal", journal).assertSucceeded();

        run().assertFailed("--journal");
        assertThat(run("--journal", journal).report()).contains("unchanged", "Total 34");
    }

    @Test
    void writesNoJournalIntoTheSource() {
        run("--journal", chinook.file().toString()).assertFailed("a file of its own");
        run("--journal", store.file().toString()).assertFailed("a file of its own");
    }

    @Test
    void takesASqliteUrlForItsFile() {
        String[] command = {
            "chinook", "--from", "jdbc:sqlite:" + chinook.file().toUri(), "--to", "jdbc:sqlite:" + store.file()
        };
        Outcome.of(command).assertSucceeded();

        assertThat(run().report()).contains("unchanged", "Total 34");
    }

    private List<String> dryRun() throws IOException {
        byte[] before = Files.readAllBytes(store.file());
        Outcome outcome = run("--dry-run");
        outcome.assertSucceeded();
        assertThat(store.file()).hasBinaryContent(before);
        return outcome.report();
    }

    private Outcome run(String... options) {
        return Outcome.migrating(chinook.file(), store.file(), options);
    }
}
