package dev.coax.sample.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadDataTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Album       | 22  | ArtistId     | 999                         | is not the id of any Artist
            Track       | 52  | AlbumId      | 999                         | is not the id of any Album
            Track       | 52  | GenreId      | 999                         | is not the id of any Genre
            Track       | 52  | MediaTypeId  | 999                         | is not the id of any MediaType
            Employee    | 72  | ReportsTo    | 999                         | is not the id of any Employee
            Customer    | 82  | SupportRepId | 999                         | is not the id of any Employee
            Invoice     | 92  | CustomerId   | 999                         | is not the id of any Customer
            InvoiceLine | 104 | InvoiceId    | 999                         | is not the id of any Invoice
            InvoiceLine | 104 | TrackId      | 999                         | is not the id of any Track
            InvoiceLine | 104 | InvoiceId    | NULL                        | is missing
            Track       | 52  | UnitPrice    | 0.995                       | not a whole number of cents
            InvoiceLine | 104 | UnitPrice    | 0.995                       | not a whole number of cents
            Invoice     | 92  | Total        | 0.995                       | not a whole number of cents
            Invoice     | 92  | Total        | 1e30                        | 1.0E+30
            Invoice     | 92  | Total        | '1,98'                      | is not a number
            Track       | 52  | UnitPrice    | NULL                        | is missing
            Track       | 52  | Milliseconds | NULL                        | is missing
            Track       | 52  | Milliseconds | 'long'                      | long
            InvoiceLine | 104 | Quantity     | 1.5                         | 1.5
            Customer    | 82  | Email        | NULL                        | is missing
            Invoice     | 92  | InvoiceDate  | NULL                        | is missing
            Invoice     | 92  | InvoiceDate  | ''                          | not a date
            Invoice     | 92  | InvoiceDate  | '01/02/2021'                | not a date
            Invoice     | 92  | InvoiceDate  | '2021-02-29 00:00:00'       | not a date
            Invoice     | 92  | InvoiceDate  | '2021-01-01 25:00:00'       | not a date
            Invoice     | 92  | InvoiceDate  | 1609459200                  | not a date
            Employee    | 72  | HireDate     | 'last spring'               | not a date
            Employee    | 72  | HireDate     | '2019-03-18 09:00:00'       | not midnight in UTC
            Employee    | 72  | HireDate     | '2019-03-18T00:00:00+02:00' | not midnight in UTC
            """)
    void namesTheBadCell(String table, int id, String column, String value, String reason)
            throws IOException, SQLException {
        assertRefused(
                "UPDATE " + table + " SET " + column + " = " + value + " WHERE " + table + "Id = " + id,
                table + " " + id + ", " + column + ": ",
                reason);
    }

    @ParameterizedTest
    @CsvSource({"999, 51, PlaylistId", "61, 999, TrackId"})
    void namesTheDanglingSideOfAJoinRow(int playlist, int track, String column) throws IOException, SQLException {
        String key = playlist + "," + track;

        assertRefused("INSERT INTO PlaylistTrack VALUES (" + key + ")", "PlaylistTrack " + key + ", " + column + ": ");
    }

    @ParameterizedTest
    @CsvSource({"71, Employee 71 -> Employee 72 -> Employee 73 -> Employee 71", "73, Employee 73 -> Employee 73"})
    void namesACycleOfManagers(int ownersManager, String cycle) throws IOException, SQLException {
        assertRefused(
                "UPDATE Employee SET ReportsTo = " + ownersManager + " WHERE EmployeeId = 73", ", ReportsTo: ", cycle);
    }

    /** The change stops a migration into a new store, which is removed, and into an old one, which stays as it was. */
    private void assertRefused(String change, String... words) throws IOException, SQLException {
        Sqlite source = Sqlite.chinook(folder, change);
        Path store = folder.resolve("store.sqlite");

        Outcome.migrating(source.file(), store).assertFailed(words);
        assertThat(folder.toFile().list()).containsExactly("chinook.sqlite");

        new Sqlite(store).execute("""
                CREATE TABLE performer (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT);
                INSERT INTO performer (name) VALUES ('Here Before');
                """);
        byte[] before = Files.readAllBytes(store);
        Outcome.migrating(source.file(), store).assertFailed(words);
        assertThat(store).hasBinaryContent(before);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("chinook.sqlite", "store.sqlite");
    }
}
