package dev.coax.jdbc;

import static dev.coax.jdbc.ListBinding.column;
import static dev.coax.jdbc.ListBinding.key;
import static dev.coax.jdbc.ListBinding.row;
import static dev.coax.runtime.row.ColumnType.DATE;
import static dev.coax.runtime.row.ColumnType.DECIMAL;
import static dev.coax.runtime.row.ColumnType.INSTANT;
import static dev.coax.runtime.row.ColumnType.LONG;
import static dev.coax.runtime.row.ColumnType.OFFSET_DATE_TIME;
import static dev.coax.runtime.row.ColumnType.TEXT;
import static dev.coax.runtime.row.ColumnType.TIME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Where PostgreSQL or its driver would change a value, or lose a transaction, in silence. */
class PostgresQuirksIT extends Fixture {
    PostgresQuirksIT() {
        super(Engine.POSTGRESQL);
    }

    @Test
    void valuesWithNoJavaCounterpartAreProblems() {
        assertUnreadable("DATE", "'infinity'", DATE, "infinite");
        assertUnreadable("TIMESTAMPTZ", "'-infinity'", INSTANT, "infinite");
        assertUnreadable("TIME", "'24:00'", TIME, "24:00");
        assertUnreadable("NUMERIC", "'NaN'", DECIMAL, "not a finite number");
    }

    @Test
    void valuesThatWouldChangeAreProblems() {
        assertUnwritable("DATE", DATE, LocalDate.of(-5000, 1, 1), "out of range");
        assertUnwritable("TIMESTAMPTZ", OFFSET_DATE_TIME, Instant.EPOCH.atOffset(ZoneOffset.ofHours(1)), "its offset");
        assertUnwritable("TEXT", TEXT, "a\0b", "NUL");
        assertUnwritable("NUMERIC(3,-2)", LONG, 150L, "rounded");
        assertUnwritable("NUMERIC", DECIMAL, new BigDecimal("1e200000"), "out of range");
        assertUnwritable("MONEY", DECIMAL, new BigDecimal("0.995"), "cannot be written exactly");
    }

    @Test
    void itsOwnTypesComeBack() {
        BigDecimal fine = new BigDecimal("0.1234567890123456789012345678901234567890");
        assertThat(roundTrip("NUMERIC", DECIMAL, fine)).isEqualTo(fine);
        assertThat(roundTrip("JSON", TEXT, "{\"a\":1}")).isEqualTo("{\"a\":1}");
        assertThat(roundTrip("VARCHAR(1)", TEXT, "\uD83C\uDFB5")).isEqualTo("\uD83C\uDFB5");
    }

    @Test
    void aGeneratedUuidKey() {
        sql("CREATE TABLE t (id UUID PRIMARY KEY DEFAULT gen_random_uuid(), n INTEGER)");
        Table<List<Object>> table = db.table(ListBinding.of("t", key("id", TEXT), column("n", LONG)));
        List<String> ids =
                table.pushId(LongStream.range(0, 50).mapToObj(i -> row(null, i)).toList());
        assertThat(table.pullId(List.of("x", ids.get(31)))).containsExactly(row(ids.get(31), 31L));
    }

    @Test
    void aCaughtReadFailureStillFailsTheTransaction() {
        Table<Song> songs = songs();
        assertThatThrownBy(() -> db.inTransaction(() -> {
                    songs.push(newSongs("a", 1));
                    assertThatThrownBy(() -> db.query(SongBinding.INSTANCE, "SELECT * FROM tune"))
                            .isInstanceOf(DatabaseException.class);
                }))
                .hasMessageContaining("an earlier failure ended the transaction");
        assertThat(all(songs)).isEmpty();
    }

    @Test
    void aStreamFetchesPagesAndLeavesNoCursor() {
        ListBinding numbers = ListBinding.of("", column("n", LONG));
        Query<List<Object>> failsLate =
                db.query(numbers, "SELECT 5000 / (5000 - i) AS n FROM generate_series(1, 5000) i");
        db.inTransaction(() -> {
            try (Stream<List<Object>> rows = failsLate.pull()) {
                assertThat(rows.findFirst()).contains(row(1L));
            }
        });
        assertThat(db.query(numbers, "SELECT count(*) AS n FROM pg_cursors WHERE name LIKE 'coax%'")
                        .pullLinked(List.of("n"), List.of("0")))
                .hasSize(1);
    }

    @Test
    void aTemporaryTableIsFound() {
        sql(Song.TABLE.replace("TABLE", "TEMPORARY TABLE"));
        assertThat(db.table(SongBinding.INSTANCE).pushId(newSongs("s", 1))).containsExactly("1");
    }
}
