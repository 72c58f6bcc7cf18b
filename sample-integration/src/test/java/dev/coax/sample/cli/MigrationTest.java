package dev.coax.sample.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MigrationTest {
    @TempDir
    Path folder;

    private Sqlite store;

    @BeforeEach
    void nameTheStore() {
        store = new Sqlite(folder.resolve("new store?.sqlite"));
    }

    @Test
    void carriesEveryRowAndCountsThem() throws SQLException {
        Outcome outcome = migrate("");

        assertHoldsTheShop();
        assertThat(outcome.report())
                .contains("Artist 3", "Album 2", "Track 5", "Playlist 4", "Playlist.tracks 6", "Employee 3")
                .contains("Customer 3", "Invoice 3", "InvoiceLine 5", "Total 34");
        assertThat(outcome.err()).containsPattern("Track: \\d+ of 34 read");
    }

    @Test
    void addsToAStoreWithSomeTablesAndRows() throws SQLException {
        store.execute("""
                CREATE TABLE performer (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT);
                INSERT INTO performer VALUES (11, 'Here Before'), (12, 'Nora Nullable');
                CREATE TABLE notes (note TEXT);
                INSERT INTO notes VALUES ('keep');
                """);

        migrate("");

        assertThat(store.rows("SELECT id, name FROM performer WHERE id <= 12"))
                .containsExactly("11|Here Before", "12|Nora Nullable");
        assertThat(store.rows("SELECT note FROM notes")).containsExactly("keep");
        store.execute("DELETE FROM performer WHERE id <= 12");
        assertHoldsTheShop();
    }

    @Test
    void takesAnEmptyFileForANewStore() throws IOException, SQLException {
        Files.createFile(store.file());

        migrate("");

        assertHoldsTheShop();
    }

    @Test
    void addsNothingOnARerun() throws SQLException {
        migrate("");

        Outcome again = Outcome.migrating(folder.resolve("chinook.sqlite"), store.file());

        again.assertSucceeded();
        assertThat(again.report()).contains("unchanged", "Total 34");
        assertHoldsTheShop();
    }

    @Test
    void closesACycleOfManagers() throws SQLException {
        migrate("UPDATE Employee SET ReportsTo = 71 WHERE EmployeeId = 73");

        assertThat(store.rows("SELECT s.given_name, m.given_name FROM staff s JOIN staff m ON m.id = s.manager_id"))
                .containsExactlyInAnyOrder("Tam|Flo", "Flo|Oda", "Oda|Tam");
    }

    @Test
    void isNotStoppedByAColumnThatItLeavesOut() throws SQLException {
        migrate("UPDATE Employee SET BirthDate = 'long ago'; UPDATE Track SET Bytes = 'many'");

        assertHoldsTheShop();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2021-01-01",
                " 2021-01-01 ",
                "2021-01-01 00:00",
                "2021-01-01T00:00",
                "2021-01-01T00:00:00",
                "2021-01-01 00:00:00.000",
                "2021-01-01 00:00:00.0000000",
                "2021-01-01T00:00Z",
                "2021-01-01t00:00:00z",
                "2021-01-01 00:00:00+00",
                "2021-01-01 00:00:00 +00:00",
                "2021-01-01T02:00:00+02:00",
                "2020-12-31T18:30:00-0530"
            })
    void readsEachSpellingOfOneMidnight(String text) throws SQLException {
        migrate("UPDATE Invoice SET InvoiceDate = '" + text + "'; UPDATE Employee SET HireDate = '" + text + "'");

        assertThat(store.rows("SELECT DISTINCT sold_at, hired_on FROM sale, staff"))
                .containsExactly("2021-01-01T00:00:00Z|2021-01-01");
    }

    @Test
    void keepsAFractionOfASecond() throws SQLException {
        migrate("UPDATE Invoice SET InvoiceDate = '2021-01-01 10:15:30.25'");

        assertThat(store.rows("SELECT DISTINCT sold_at FROM sale")).containsExactly("2021-01-01T10:15:30.250Z");
    }

    private Outcome migrate(String changes) throws SQLException {
        Outcome outcome = Outcome.migrating(Sqlite.chinook(folder, changes).file(), store.file());
        outcome.assertSucceeded();
        return outcome;
    }

    private void assertHoldsTheShop() throws SQLException {
        assertThat(store.rows("PRAGMA foreign_key_check")).isEmpty();
        assertThat(store.rows("SELECT name, title FROM performer LEFT JOIN disc ON performer_id = performer.id"))
                .containsExactlyInAnyOrder(
                        "The Implicit Casts|Shortest Chain",
                        "Nora Nullable|Present and Absent",
                        "Quartet Still Rehearsing|null");
        assertThat(store.rows("""
                SELECT song.title, disc.title, genre, format, composer, length_ms, price_cents
                FROM song LEFT JOIN disc ON disc.id = disc_id"""))
                .containsExactlyInAnyOrder(
                        "Widening Road|Shortest Chain|Garage|FLAC|I. Cast|201000|99",
                        "Never Downcast|Shortest Chain|Garage|FLAC|null|187500|115",
                        "Or Else|Present and Absent|Chamber Folk|Opus|Nora Nullable|254250|29",
                        "Café für Zwei|Present and Absent|Chamber Folk|Opus|Nora Nullable|312000|200",
                        "Tape Found in a Van|null|null|Opus|null|95000|0");
        assertThat(store.rows("""
                SELECT name, group_concat(title, ', ' ORDER BY title)
                FROM mix LEFT JOIN mix_song ON mix_id = mix.id LEFT JOIN song ON song.id = song_id GROUP BY mix.id"""))
                .containsExactlyInAnyOrder(
                        "Commute|Or Else, Widening Road",
                        "Commute|Or Else, Widening Road",
                        "Quiet|Café für Zwei, Tape Found in a Van",
                        "Some Day|null");
        assertThat(store.rows("""
                SELECT s.given_name, s.family_name, s.email, s.hired_on, m.given_name
                FROM staff s LEFT JOIN staff m ON m.id = s.manager_id"""))
                .containsExactlyInAnyOrder(
                        "Tam|Tillkeeper|tam@shop.example|2022-09-05|Flo",
                        "Flo|Floorwalker|flo@shop.example|2019-03-18|Oda",
                        "Oda|Keyholder|null|null|null");
        assertThat(store.rows("""
                SELECT b.given_name, b.family_name, b.email, company, city, country, s.given_name
                FROM buyer b LEFT JOIN staff s ON s.id = agent_id"""))
                .containsExactlyInAnyOrder(
                        "Zoë|Earworm|zoe@hum.example|Hum & Whistle|Tromsø|Norway|Tam",
                        "Bo|O'Bside|bo@bside.example|null|Cork|Ireland|Flo",
                        "Wren|Browser|wren@looking.example|null|null|null|null");
        assertThat(store.rows("""
                SELECT given_name, sold_at, total_cents, title, i.price_cents, quantity
                FROM sale JOIN buyer ON buyer.id = buyer_id
                LEFT JOIN sale_item i ON sale_id = sale.id LEFT JOIN song ON song.id = song_id"""))
                .containsExactlyInAnyOrder(
                        "Zoë|2024-02-29T00:00:00Z|214|Widening Road|99|1",
                        "Zoë|2024-02-29T00:00:00Z|214|Never Downcast|115|1",
                        "Bo|2024-03-31T14:30:00Z|186|Or Else|29|3",
                        "Bo|2024-03-31T14:30:00Z|186|Widening Road|99|1",
                        "Zoë|2024-12-24T09:05:30Z|200|Café für Zwei|200|1");
    }
}
