package dev.coax.jdbc;

import static dev.coax.jdbc.ListBinding.column;
import static dev.coax.jdbc.ListBinding.key;
import static dev.coax.jdbc.ListBinding.row;
import static dev.coax.runtime.row.ColumnType.BYTES;
import static dev.coax.runtime.row.ColumnType.DATE_TIME;
import static dev.coax.runtime.row.ColumnType.DECIMAL;
import static dev.coax.runtime.row.ColumnType.DOUBLE;
import static dev.coax.runtime.row.ColumnType.LONG;
import static dev.coax.runtime.row.ColumnType.TEXT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.runtime.row.ColumnType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Where SQLite or its driver would change a value, or lose a row, in silence. */
class SqliteQuirksTest extends Fixture {
    SqliteQuirksTest() {
        super(Engine.SQLITE);
    }

    @Test
    void aColumnsTypeSaysNothingOfItsCells() {
        assertUnreadable("INTEGER", "'abc'", LONG, "not a");
        assertUnreadable("INTEGER", "1.5", LONG, "does not fit a long");
        assertUnreadable("DATETIME", "2459215.5", DATE_TIME, "would be a guess");
        assertUnreadable("TEXT", "x'41'", TEXT, "binary data, not text");
        assertUnreadable("TEXT", "CAST(x'41ff' AS TEXT)", TEXT, "not valid UTF-8");
        assertUnreadable("BLOB", "'A'", BYTES, "cannot be converted");
    }

    @Test
    void affinityChangesNothing() {
        assertUnwritable("REAL", DOUBLE, Double.NaN, "NULL");
        assertUnwritable("NUMERIC", DECIMAL, new BigDecimal("12345678901234567.89"), "exactly");
        for (String text : List.of("1.50", " 1", "1e3", "+1", "1.", "99999999999999999999")) {
            assertUnwritable("STRING", TEXT, text, "read back as other text");
        }
        for (String text : List.of("1.5", "-7", "0x10", "1e", "a\0b")) {
            assertThat(roundTrip("STRING", TEXT, text)).isEqualTo(text);
        }
        assertThat(roundTrip("", TEXT, "007")).isEqualTo("007");
        for (String number : List.of("0.995", "9007199254740993")) {
            assertThat(roundTrip("NUMERIC(10,2)", DECIMAL, new BigDecimal(number)))
                    .isEqualTo(new BigDecimal(number));
        }
    }

    @Test
    void theReplacementCharacterIsTextInUtf16Too() {
        try (Database wide = Database.open("jdbc:sqlite::memory:?encoding='UTF-16le'")) {
            wide.execute("CREATE TABLE t (v TEXT); INSERT INTO t VALUES ('a' || char(65533))");
            assertThat(all(wide.table(ListBinding.of("t", column("v", TEXT))))).containsExactly(row("a\uFFFD"));
        }
    }

    @Test
    void linksAreFoundInTheirCommonSpellings() {
        assertThat(cells("INTEGER", TEXT, "'abc'", "7").pullLinked(List.of("v"), List.of("abc", "007")))
                .containsExactly(row("abc"));
        assertThat(cells("", LONG, "1", "'1'", "2").pullLinked(List.of("v"), List.of("1")))
                .hasSize(2);
        assertThat(cells("DATETIME", DATE_TIME, "'2021-01-01 10:00:00'")
                        .pullLinked(List.of("v"), List.of("2021-01-01T10:00:00")))
                .hasSize(1);
    }

    @Test
    void twoIdsThatReadAsOneAreBothFound() {
        sql("CREATE TABLE t (id TEXT, v TEXT)");
        sql("INSERT INTO t VALUES ('1', 'plain'), ('01', 'padded')");
        assertThat(db.table(ListBinding.of("t", key("id", LONG), column("v", TEXT)))
                        .pullId(List.of("1")))
                .containsExactlyInAnyOrder(row(1L, "plain"), row(1L, "padded"));
    }

    @Test
    void aSkippedRowIsAFailure() {
        sql("CREATE TABLE t (id INTEGER PRIMARY KEY, v TEXT UNIQUE ON CONFLICT IGNORE)");
        Table<List<Object>> table = db.table(ListBinding.of("t", key("id", LONG), column("v", TEXT)));
        assertThatThrownBy(() -> table.push(List.of(row(1L, "a"), row(2L, "a"))))
                .hasMessageStartingWith("Cannot write t 2: the database skipped the row");
        assertThatThrownBy(() -> table.push(List.of(row(null, "a"), row(null, "a"))))
                .hasMessageStartingWith("Cannot write t row 2: the database skipped the row");
        assertThat(all(table)).isEmpty();
    }

    @Test
    void aTransactionThatSqliteEndedCannotGoOn() {
        Table<Song> songs = songs();
        Table<List<Object>> unique = cells("INTEGER UNIQUE ON CONFLICT ROLLBACK", LONG, "1");
        assertThatThrownBy(() -> db.inTransaction(() -> {
                    songs.push(newSongs("a", 1));
                    assertThatThrownBy(() -> unique.push(List.of(row(1L)))).hasMessageContaining("UNIQUE");
                    songs.push(newSongs("b", 1));
                }))
                .hasMessageContaining("an earlier failure ended the transaction");
        songs.push(newSongs("c", 1));
        assertThat(committedTitles()).containsExactly("c0");
    }

    @Test
    void idsAreRightWhereRowNumbersAreNotInSequence() {
        sql("CREATE TABLE full (id INTEGER PRIMARY KEY, v INT); INSERT INTO full VALUES (9223372036854775805, -1);"
                + "CREATE TABLE echo (id INTEGER PRIMARY KEY, v INT);"
                + "CREATE TRIGGER e AFTER INSERT ON echo WHEN new.v > 1 BEGIN INSERT INTO echo (v) VALUES (-1); END");
        for (String name : List.of("full", "echo")) {
            Table<List<Object>> table = db.table(ListBinding.of(name, key("id", LONG), column("v", LONG)));
            List<String> ids = table.pushId(
                    LongStream.range(0, 5).mapToObj(i -> row(null, i)).toList());
            assertThat(ids.stream().map(id -> table.pullId(List.of(id)).get(0).get(1)))
                    .containsExactly(0L, 1L, 2L, 3L, 4L);
        }
    }

    @Test
    void aDeferredViolationUndoesTheSchemaToo() {
        assertThatThrownBy(() -> db.inTransaction(() -> sql("CREATE TABLE a (id $ID);"
                        + "CREATE TABLE b (a REFERENCES a DEFERRABLE INITIALLY DEFERRED); INSERT INTO b VALUES (1)")))
                .hasMessage("Cannot complete the transaction: FOREIGN KEY constraint failed");
        assertThatThrownBy(() -> db.table(SongBinding.INSTANCE, "a")).hasMessageEndingWith("It has no tables");
    }

    @Test
    void aStreamReadsNoFurtherThanItIsAsked() {
        Query<List<Object>> endless = db.query(
                ListBinding.of("", column("n", LONG)),
                "WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c) SELECT n FROM c");
        try (Stream<List<Object>> rows = endless.pull()) {
            assertThat(rows.limit(2).toList()).containsExactly(row(1L), row(2L));
        }
    }

    @Test
    void aLongStreamGivesEveryRowBeforeAFailure() {
        var numbers = db.query(ListBinding.of("", ListBinding.column("v", ColumnType.LONG)), """
                WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)
                SELECT CASE WHEN i = 9000 THEN json('bad') ELSE i END AS v FROM n""");
        List<Object> seen = new ArrayList<>();
        try (Stream<List<Object>> rows = numbers.pull()) {
            assertThatThrownBy(() -> rows.forEach(seen::addAll)).hasMessageEndingWith("malformed JSON");
        }
        assertThat(seen).hasSize(8999).endsWith(8999L);
    }
}
