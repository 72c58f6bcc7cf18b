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
        assertRejected(
                "UPDATE " + table + " SET " + column + " = " + value + " WHERE " + table + "Id = " + id,
                table + " " + id + ", " + column + ": ",
                reason);
    }

    @ParameterizedTest
    @CsvSource({"999, 51, PlaylistId", "61, 999, TrackId"})
    void namesTheDanglingSideOfAJoinRow(int playlist, int track, String column) throws IOException, SQLException {
        String key = playlist + "," + track;

        assertRejected("INSERT INTO PlaylistTrack VALUES (" + key + ")", "PlaylistTrack " + key + ", " + column + ": ");
    }

    /** The change gives a reject, and the other records arrive. */
    private void assertRejected(String change, String... words) throws IOException, SQLException {
        Sqlite store = new Sqlite(folder.resolve("store.sqlite"));

        Outcome.migrating(Sqlite.chinook(folder, change).file(), store.file()).assertReports(words);

        assertThat(Files.readString(Outcome.rejectsBeside(store.file()))).contains("\"result\":\"rejected\"");
        assertThat(store.rows("SELECT title FROM song")).contains("Widening Road");
        assertThat(store.rows("PRAGMA foreign_key_check")).isEmpty();
    }
}
