package dev.coax.jdbc;

import static dev.coax.jdbc.ListBinding.column;
import static dev.coax.jdbc.ListBinding.key;
import static dev.coax.jdbc.ListBinding.row;
import static dev.coax.runtime.row.ColumnType.INSTANT;
import static dev.coax.runtime.row.ColumnType.LONG;
import static dev.coax.runtime.row.ColumnType.TEXT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.runtime.row.Column;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Finding tables and columns, and reading queries. */
abstract class NameCases extends Fixture {
    NameCases(Engine engine) {
        super(engine);
    }

    @Test
    void oddNamesWork() {
        sql("CREATE TABLE \"order \"\"by\"\"; 5%?\" (\"Select\" $ID, \"it's \"\"a\"\".b?\" VARCHAR(9))");
        Table<List<Object>> table = db.table(
                ListBinding.of("order \"by\"; 5%?", key("select", LONG), Column.of("p", "it's \"a\".b?", TEXT)));

        assertThat(table.pushId(List.of(row(null, "'); --")))).containsExactly("1");
        assertThat(table.pullId(List.of("1"))).isEqualTo(all(table)).containsExactly(row(1L, "'); --"));
        assertThat(table.nameOf("select")).isEqualTo("Select");
        assertThat(table.nameOf("other")).isEqualTo("other");
    }

    @Test
    void aMissingTableListsTheOthers() {
        assertThatThrownBy(() -> db.table(SongBinding.INSTANCE))
                .isInstanceOf(DatabaseException.class)
                .hasMessage("The database has no table \"Song\". It has no tables");
        songs();
        assertThatThrownBy(() -> db.table(SongBinding.INSTANCE, "tune"))
                .hasMessage("The database has no table \"tune\". Its tables are " + stored("song"));
        assertThatThrownBy(() -> db.table(SongBinding.INSTANCE, "nowhere", "song"))
                .hasMessageStartingWith("The database has no schema \"nowhere\"");
        assertThatThrownBy(() -> db.table(ListBinding.of("", key("id", LONG))))
                .hasMessageStartingWith("Message names no table");
    }

    @Test
    void aColumnMustMatchOnce() {
        sql("CREATE TABLE \"t\" (\"a_b\" INTEGER, \"ab\" INTEGER); INSERT INTO \"t\" VALUES (1, 2)");
        assertThat(all(db.table(ListBinding.of("t", column("ab", LONG))))).containsExactly(row(2L));
        assertThatThrownBy(() -> db.table(ListBinding.of("t", column("c", LONG))))
                .isInstanceOf(DatabaseException.class)
                .hasMessage("t has no column \"c\". Its columns are a_b, ab");
        assertThatThrownBy(() -> db.table(ListBinding.of("t", column("aB", LONG))))
                .hasMessage("t has more than one column that matches \"aB\": a_b, ab. Its columns are a_b, ab");
    }

    @Test
    void twoPropertiesCannotWriteOneColumn() {
        sql("CREATE TABLE t (a INTEGER)");
        Table<List<Object>> table = db.table(ListBinding.of("t", column("a", LONG), Column.of("b", "a", LONG)));
        assertThatThrownBy(() -> table.push(List.of(row(1L, 2L)))).hasMessageContaining("two properties match");
    }

    @Test
    void aQueryIsReadWholeByIdAndByLink() {
        songs().push(List.of(
                new Song(3L, "c", 1L, new BigDecimal("0.99")),
                new Song(2L, "b", 1L, new BigDecimal("1.99")),
                new Song(1L, "a", 2L, new BigDecimal("0.49"))));
        Query<Song> query = db.query(
                SongBinding.INSTANCE,
                "SELECT price, title, disc_id + 0 AS disc_id, song_id FROM song WHERE price > ? AND title <> ? -- dear",
                new BigDecimal("0.5"),
                "it's");

        assertThat(titles(all(query))).containsExactly("b", "c");
        assertThat(titles(query.pullId(List.of("1", "3")))).containsExactly("c");
        assertThat(titles(query.pullLinked(List.of("discId"), List.of("1", "2"))))
                .containsExactly("b", "c");
    }

    @Test
    void aQueryKeepsItsOwnOrder() {
        songs().push(LongStream.range(0, 3)
                .mapToObj(i -> new Song(null, "s" + i, 1L, null))
                .toList());
        Query<Song> query =
                db.query(SongBinding.INSTANCE, "SELECT * FROM song WHERE disc_id = ? ORDER BY title DESC;", 1);
        assertThat(titles(all(query))).containsExactly("s2", "s1", "s0");
        assertThat(query.pullLinked(List.of("discId"), List.of("1"))).isEqualTo(all(query));
    }

    @Test
    void aQueryTakesOtherParameters() {
        songs().push(newSongs("s", 3));
        Query<Song> first = db.query(SongBinding.INSTANCE, "SELECT * FROM song WHERE song_id <= ?", 1);
        assertThat(all(first.with(2))).hasSize(2);
        assertThat(first.with(3).pullId(List.of("3"))).hasSize(1);
        assertThat(all(first)).hasSize(1);
        assertThatThrownBy(() -> first.with(1, 2)).hasMessage("Song query takes 1 parameters, but was given 2");
    }

    @Test
    void aTextIdOverAnExpression() {
        songs().push(newSongs("s", 2));
        Query<List<Object>> query = db.query(ListBinding.of("", key("n", TEXT)), "SELECT song_id * 2 AS n FROM song");
        assertThat(query.pullId(List.of("4"))).containsExactly(row("4"));
    }

    @Test
    void anInstantIsAParameter() {
        Table<List<Object>> table = cells("TIMESTAMP WITH TIME ZONE", INSTANT);
        table.push(List.of(row(Instant.EPOCH), row(Instant.ofEpochSecond(3600))));
        String sql = "SELECT v FROM " + table.name() + " WHERE v = ?";
        assertThat(all(db.query(ListBinding.of("", column("v", INSTANT)), sql, Instant.EPOCH)))
                .containsExactly(row(Instant.EPOCH));
    }

    @Test
    void aBadQuerySaysWhy() {
        songs();
        SongBinding binding = SongBinding.INSTANCE;
        assertThatThrownBy(() -> db.query(binding, "SELECT * FROM tune"))
                .isInstanceOf(DatabaseException.class)
                .hasMessageStartingWith("Cannot read Song query: ");
        assertThatThrownBy(() -> db.query(binding, "SELECT * FROM song a, song b"))
                .hasMessageStartingWith("Song query has more than one column that matches \"songId\"");
        assertThatThrownBy(() -> db.query(binding, "SELECT * FROM song WHERE title = ?"))
                .hasMessage("Song query takes 1 parameters, but was given 0");
        assertThatThrownBy(() -> db.query(binding, "SELECT * FROM song WHERE title = ?", List.of()))
                .hasMessageStartingWith("A query cannot take a java.util.");
    }
}
