package dev.coax.jdbc;

import static dev.coax.jdbc.ListBinding.column;
import static dev.coax.jdbc.ListBinding.key;
import static dev.coax.jdbc.ListBinding.row;
import static dev.coax.runtime.row.ColumnType.BOOLEAN;
import static dev.coax.runtime.row.ColumnType.BYTES;
import static dev.coax.runtime.row.ColumnType.DATE;
import static dev.coax.runtime.row.ColumnType.DATE_TIME;
import static dev.coax.runtime.row.ColumnType.DECIMAL;
import static dev.coax.runtime.row.ColumnType.DOUBLE;
import static dev.coax.runtime.row.ColumnType.INSTANT;
import static dev.coax.runtime.row.ColumnType.LONG;
import static dev.coax.runtime.row.ColumnType.OFFSET_DATE_TIME;
import static dev.coax.runtime.row.ColumnType.TEXT;
import static dev.coax.runtime.row.ColumnType.TIME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.runtime.Problem;
import dev.coax.runtime.row.ColumnType;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** What arrives in and from a cell, on every database. */
abstract class ValueCases extends Fixture {
    private static final Instant NEW_YEAR = Instant.parse("2021-01-01T00:00:00Z");

    ValueCases(Engine engine) {
        super(engine);
    }

    @Test
    void everyCarrierComesBack() {
        assertComesBack("VARCHAR(20)", TEXT, "it's \"\uD83C\uDFB5\" \uFFFD ");
        assertComesBack("VARCHAR(20)", TEXT, "");
        assertComesBack("CHAR(5)", TEXT, "ab");
        assertComesBack("BIGINT", LONG, Long.MIN_VALUE);
        assertComesBack("INTEGER", LONG, (long) Integer.MIN_VALUE);
        assertComesBack("DOUBLE PRECISION", DOUBLE, 0.1);
        assertComesBack("DOUBLE PRECISION", DOUBLE, Double.NEGATIVE_INFINITY);
        assertComesBack("NUMERIC(10,2)", DECIMAL, new BigDecimal("-12345678.99"));
        assertComesBack("BOOLEAN", BOOLEAN, false);
        assertComesBack("INTEGER", BOOLEAN, true);
        assertComesBack("$BYTES", BYTES, new byte[] {0, -1});
        assertComesBack("$BYTES", BYTES, new byte[0]);
        assertComesBack("UUID", ColumnType.UUID, new UUID(-1, 2));
        assertComesBack("DATE", DATE, LocalDate.of(1582, 10, 10));
        assertComesBack("TIMESTAMP", DATE, LocalDate.of(2002, 8, 14));
        assertComesBack("TIME(6)", TIME, LocalTime.of(23, 59, 59, 999_999_000));
        // The tests' zone skips this hour.
        assertComesBack("TIMESTAMP", DATE_TIME, LocalDateTime.of(2021, 9, 26, 2, 30));
        assertComesBack("TIMESTAMP WITH TIME ZONE", INSTANT, NEW_YEAR.plusNanos(1000));
        assertComesBack("TIMESTAMP WITH TIME ZONE", OFFSET_DATE_TIME, NEW_YEAR.atOffset(ZoneOffset.UTC));
        assertComesBack("VARCHAR(40)", OFFSET_DATE_TIME, NEW_YEAR.atOffset(ZoneOffset.ofHours(5)));
    }

    private void assertComesBack(String sqlType, ColumnType carrier, Object value) {
        assertThat(roundTrip(sqlType, carrier, value)).as(sqlType).isEqualTo(value);
        assertThat(roundTrip(sqlType, carrier, null)).as(sqlType).isNull();
    }

    @Test
    void anInstantGoesIntoTextAsIso() {
        Table<List<Object>> table = cells("VARCHAR(30)", INSTANT);
        table.push(List.of(row(NEW_YEAR)));
        assertThat(all(db.table(ListBinding.of(table.name(), column("v", TEXT)))))
                .containsExactly(row("2021-01-01T00:00:00Z"));
    }

    @Test
    void cellsConvertWhereNothingIsLost() {
        assertThat(read("REAL", "0.99", DECIMAL)).isEqualTo(new BigDecimal("0.99"));
        assertThat(read("DOUBLE PRECISION", "0.99", DECIMAL)).isEqualTo(new BigDecimal("0.99"));
        assertThat(read("NUMERIC(10,2)", "3", LONG)).isEqualTo(3L);
        assertThat(read("VARCHAR(9)", "'42'", LONG)).isEqualTo(42L);
        assertThat(read("VARCHAR(30)", "'2002-08-14 00:00:00'", DATE)).isEqualTo(LocalDate.of(2002, 8, 14));
        assertThat(read("TIMESTAMP", "'2021-01-01 12:30:00'", DATE_TIME))
                .isEqualTo(LocalDateTime.of(2021, 1, 1, 12, 30));
    }

    @Test
    void cellsThatDoNotFitAreProblems() {
        assertUnreadable("VARCHAR(9)", "'abc'", LONG, "not a");
        assertUnreadable("NUMERIC(10,2)", "1.5", LONG, "does not fit a long");
        assertUnreadable("BIGINT", "9007199254740993", DOUBLE, "exactly");
        assertUnreadable("INTEGER", "2", BOOLEAN, "not a boolean");
        assertUnreadable("INTEGER", "1609459200", INSTANT, "would be a guess");
        assertUnreadable("VARCHAR(30)", "'2021-02-30'", DATE, "date");
        assertUnreadable("TIMESTAMP", "'2021-01-01 12:30:00'", DATE, "time of day");
        assertUnreadable("TIMESTAMP", "'2021-01-01 00:00:00'", INSTANT, "");
        assertUnreadable("TIMESTAMP WITH TIME ZONE", "'2021-01-01 00:00:00Z'", DATE_TIME, "");
    }

    @Test
    void valuesThatWouldChangeAreProblems() {
        assertUnwritable("INTEGER", TEXT, "007", "read back as other text");
        assertUnwritable("NUMERIC(10,2)", TEXT, "007", "read back as other text");
        assertUnwritable("INTEGER", DECIMAL, new BigDecimal("0.995"), "does not fit a long");
        assertUnwritable("INTEGER", INSTANT, NEW_YEAR, "cannot be converted");
        assertUnwritable("DOUBLE PRECISION", LONG, 9007199254740993L, "exactly");
        assertUnwritable("DOUBLE PRECISION", DECIMAL, new BigDecimal("0.12345678901234567891"), "exactly");
        assertUnwritable("DOUBLE PRECISION", DECIMAL, BigDecimal.valueOf(2).pow(70), "read back as another number");
        assertUnwritable("VARCHAR(9)", TEXT, "a\uD83C", "surrogate");
        assertUnwritable("VARCHAR(9)", TEXT, "\uDFB5\uD83C", "surrogate");
        assertUnwritable("VARCHAR(9)", BYTES, new byte[] {1}, "binary data");
    }

    @Test
    void aBadRowListsEveryBadCellUnderItsRealName() {
        sql("CREATE TABLE song (song_id $ID, title VARCHAR(9), disc_id VARCHAR(9), price VARCHAR(9));"
                + "INSERT INTO song VALUES (17, NULL, 'x', 'free')");
        List<Problem> problems = problems(() -> all(db.table(SongBinding.INSTANCE)));

        assertThat(problems).map(Problem::origin).containsOnly(stored("song") + " 17");
        assertThat(problems).map(Problem::path).containsExactly(stored("title"), stored("disc_id"), stored("price"));
        assertThat(problems).map(Problem::value).containsExactly(null, "x", "free");
    }

    @Test
    void aPushListsTheProblemsOfEveryRow() {
        Table<Song> songs = songs();
        List<Song> pushed =
                Arrays.asList(Song.titled("ok"), Song.titled("\uD83C"), new Song(9L, "\uD83C", 1L, null), null);
        assertThat(problems(() -> songs.push(pushed)))
                .map(Problem::origin)
                .containsExactly(stored("song") + " row 2", stored("song") + " 9", stored("song") + " row 4");
        assertThat(all(songs)).isEmpty();
    }

    @Test
    void aBadRowWithNoIdIsNamedByItsLink() {
        sql("CREATE TABLE t (a INTEGER, b VARCHAR(9)); INSERT INTO t VALUES (4, 'x')");
        Table<List<Object>> table = db.table(ListBinding.of("t", column("a", LONG), column("b", LONG)));
        assertThat(problems(() -> table.pullLinked(List.of("a"), List.of("4"))))
                .map(Problem::origin)
                .containsExactly(stored("t") + " row with " + stored("a") + " 4");
    }

    @Test
    void sensitiveValuesAppearNowhere() {
        sql("CREATE TABLE t (pin VARCHAR(20) PRIMARY KEY, n INTEGER NOT NULL); INSERT INTO t VALUES ('hunter2', 1)");
        Table<List<Object>> numbers =
                db.table(ListBinding.of("t", key("pin", LONG).sensitive()));
        Table<List<Object>> texts =
                db.table(ListBinding.of("t", key("pin", TEXT).sensitive(), column("n", LONG)));

        assertThat(List.of(
                        trace(() -> all(numbers)),
                        trace(() -> texts.push(List.of(row("hunter2", 2L)))),
                        trace(() -> texts.push(List.of(row("hunter3", null)))),
                        trace(() -> texts.push(List.of(row("hunter\uD83C", 1L))))))
                .allSatisfy(trace ->
                        assertThat(trace).contains(stored("t") + " row 1").doesNotContain("hunter"));
    }
}
