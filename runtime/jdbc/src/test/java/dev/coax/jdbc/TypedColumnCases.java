package dev.coax.jdbc;

import static dev.coax.jdbc.ListBinding.column;
import static dev.coax.jdbc.ListBinding.row;
import static dev.coax.runtime.row.ColumnType.BYTES;
import static dev.coax.runtime.row.ColumnType.DATE_TIME;
import static dev.coax.runtime.row.ColumnType.DECIMAL;
import static dev.coax.runtime.row.ColumnType.DOUBLE;
import static dev.coax.runtime.row.ColumnType.INSTANT;
import static dev.coax.runtime.row.ColumnType.LONG;
import static dev.coax.runtime.row.ColumnType.TEXT;
import static dev.coax.runtime.row.ColumnType.TIME;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** The limits of declared types, on the databases that apply them. */
abstract class TypedColumnCases extends Fixture {
    TypedColumnCases(Engine engine) {
        super(engine);
    }

    @Test
    void numbersAreNeverRounded() {
        assertUnwritable("NUMERIC(10,2)", DECIMAL, new BigDecimal("0.995"), "rounded to the column's 2 decimal");
        assertUnwritable("NUMERIC(10,2)", DOUBLE, 0.995, "rounded");
        assertUnwritable("NUMERIC(10,2)", DECIMAL, new BigDecimal("1e8"), "out of range");
        assertUnwritable("NUMERIC(10,2)", DECIMAL, new BigDecimal("1e-999999999"), "rounded");
        assertUnwritable("SMALLINT", LONG, 32768L, "out of range");
        assertUnwritable("REAL", DOUBLE, 0.1, "exactly");
        assertThat(roundTrip("NUMERIC(10,2)", DECIMAL, new BigDecimal("0.9900")))
                .isEqualTo(new BigDecimal("0.99"));
        assertThat(roundTrip("REAL", DECIMAL, new BigDecimal("0.99"))).isEqualTo(new BigDecimal("0.99"));
    }

    @Test
    void aDomainHasTheLimitsOfItsType() {
        sql("CREATE DOMAIN price AS NUMERIC(5,2)");
        assertUnwritable("price", DECIMAL, new BigDecimal("0.995"), "rounded");
    }

    @Test
    void timesAreNeverRoundedOrGivenAZone() {
        LocalDateTime noon = LocalDateTime.of(2021, 1, 1, 12, 0);
        assertUnwritable("TIMESTAMP", DATE_TIME, noon.plusNanos(1), "6 digits of a second");
        assertUnwritable("TIME(0)", TIME, LocalTime.of(1, 2, 3, 500_000_000), "0 digits of a second");
        assertUnwritable("TIMESTAMP(3) WITH TIME ZONE", INSTANT, Instant.ofEpochSecond(0, 1000), "3 digits");
        assertUnwritable("DATE", DATE_TIME, noon, "time of day");
        assertUnwritable("TIMESTAMP", INSTANT, Instant.EPOCH, "until a zone is given");
        assertUnwritable("TIMESTAMP WITH TIME ZONE", DATE_TIME, noon, "has no zone");
    }

    @Test
    void textIsNeverCutOff() {
        assertUnwritable("VARCHAR(3)", TEXT, "abc ", "longer than the column's 3 characters");
        assertUnwritable("CHAR(3)", TEXT, "a ", "padding");
    }

    @Test
    void largeValuesInRowsWithNoKey() {
        sql(engine == Engine.H2 ? "CREATE TABLE t (a CLOB, b BLOB)" : "CREATE TABLE t (a TEXT, b BYTEA)");
        Table<List<Object>> table = db.table(ListBinding.of("t", column("a", TEXT), column("b", BYTES)));
        String text = "x".repeat(100_000);
        table.push(Collections.nCopies(2, row(text, new byte[100_000])));
        assertThat(all(table))
                .hasSize(2)
                .allSatisfy(cells -> assertThat(cells).containsExactly(text, new byte[100_000]));
    }

    @Test
    void enumsAreText() {
        sql("CREATE TYPE mood AS ENUM ('sad', 'glad')");
        Table<List<Object>> table = cells("mood", TEXT);
        table.push(List.of(row("glad"), row((Object) null)));
        assertThat(table.pullLinked(List.of("v"), List.of("glad", "mad"))).containsExactly(row("glad"));
    }

    @Test
    void anUnknownTypeIsNotWritten() {
        assertUnwritable("TIME(0) WITH TIME ZONE", TEXT, "10:00:00.5+01", "cannot be written exactly");
    }

    @Test
    void aTableInAnotherSchema() {
        String schema = "s_" + UUID.randomUUID().toString().replace("-", "");
        Table<Song> songs = songs();
        sql("CREATE SCHEMA " + schema + ";" + Song.TABLE.replace("song (", schema + ".song ("));
        Table<Song> other = db.table(SongBinding.INSTANCE, schema, "song");
        other.push(newSongs("s", 1));

        assertThat(titles(all(other))).containsExactly("s0");
        assertThat(all(songs)).isEmpty();
    }
}
