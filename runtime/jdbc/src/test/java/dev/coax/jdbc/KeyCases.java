package dev.coax.jdbc;

import static dev.coax.jdbc.ListBinding.column;
import static dev.coax.jdbc.ListBinding.key;
import static dev.coax.jdbc.ListBinding.row;
import static dev.coax.runtime.row.ColumnType.DATE;
import static dev.coax.runtime.row.ColumnType.DECIMAL;
import static dev.coax.runtime.row.ColumnType.LONG;
import static dev.coax.runtime.row.ColumnType.TEXT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.runtime.Problem;
import dev.coax.runtime.row.ColumnType;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Pushing and finding rows by their keys and links. */
abstract class KeyCases extends Fixture {
    KeyCases(Engine engine) {
        super(engine);
    }

    @Test
    void generatedIdsComeInInputOrder() {
        Table<Song> songs = songs();
        songs.push(newSongs("old", 3));
        List<Song> pushed = newSongs("s", 2500);
        List<String> ids = songs.pushId(pushed);

        Map<String, String> titleById =
                songs.pullId(ids).stream().collect(Collectors.toMap(song -> "" + song.songId(), Song::title));
        assertThat(ids.stream().map(titleById::get)).containsExactlyElementsOf(titles(pushed));
        assertThat(songs.pushId(newSongs("next", 1))).containsExactly("2504");
    }

    @Test
    void givenAndGeneratedIdsMix() {
        Table<Song> songs = songs();
        List<Song> pushed = new ArrayList<>(newSongs("a", 5));
        LongStream.range(0, 150).forEach(i -> pushed.add(new Song(900 - i, "given" + i, i, null)));
        pushed.addAll(newSongs("b", 5));
        List<String> ids = songs.pushId(pushed);

        assertThat(ids.subList(5, 7)).containsExactly("900", "899");
        assertThat(ids.stream().map(id -> songs.pullId(List.of(id)).get(0).title()))
                .containsExactlyElementsOf(titles(pushed));
        assertThat(all(songs).stream().map(Song::songId)).hasSize(160).isSorted();
    }

    @Test
    void idsThatCannotBeKeysAreLeftOut() {
        Table<Song> songs = songs();
        songs.push(newSongs("s", 8));
        List<String> ids = List.of("abc", "", "007", "1.5", "99999999999999999999", "4294967297", "2", "2", "1 OR 1=1");
        assertThat(titles(songs.pullId(ids))).containsExactly("s1");
        assertThat(songs.pullId(List.of())).isEmpty();
        assertThat(songs.pushId(List.of())).isEmpty();
    }

    @Test
    void textIdOverIntegerColumn() {
        sql("CREATE TABLE t (id $ID, parent_id INTEGER)");
        Table<List<Object>> table = db.table(ListBinding.of("t", key("id", TEXT), column("parentId", TEXT)));
        assertThat(table.pushId(List.of(row(null, null), row("70", "1")))).containsExactly("1", "70");
        assertThat(table.pullId(List.of("70", "x", "01"))).containsExactly(row("70", "1"));
        assertThat(table.pullLinked(List.of("parentId"), List.of("1", "x"))).containsExactly(row("70", "1"));
    }

    @Test
    void compositeKeys() {
        sql("CREATE TABLE t (n INTEGER, code VARCHAR(20), note VARCHAR(9), PRIMARY KEY (n, code))");
        Table<List<Object>> table =
                db.table(ListBinding.of("t", key("code", TEXT), column("note", TEXT), key("n", LONG)));
        List<List<Object>> rows = LongStream.range(0, 300)
                .mapToObj(i -> row("a,\\" + i % 3, "x", i / 3))
                .toList();
        List<String> ids = table.pushId(rows);

        assertThat(ids.get(4)).isEqualTo("a\\,\\\\1,1");
        assertThat(table.pullId(ids)).containsExactlyInAnyOrderElementsOf(rows);
        assertThat(table.pullId(List.of("a", "a,b,c", "a,x", ids.get(7)))).containsExactly(rows.get(7));
        assertThat(table.pullLinked(List.of("n", "code"), List.of("1,a\\,\\\\1")))
                .containsExactly(rows.get(4));
    }

    @Test
    void aDefaultFillsPartOfAKey() {
        sql("CREATE TABLE t (region VARCHAR(9) DEFAULT 'eu' NOT NULL, n INTEGER, PRIMARY KEY (region, n))");
        Table<List<Object>> table = db.table(ListBinding.of("t", key("region", TEXT), key("n", LONG)));
        assertThat(table.pushId(List.of(row(null, 2L), row("us", 1L), row(null, 1L))))
                .containsExactly("eu,2", "us,1", "eu,1");
    }

    @Test
    void keysOfOtherTypesKeepTheirIds() {
        sql("CREATE TABLE t (u UUID, d DATE, m NUMERIC(5,2), PRIMARY KEY (u, d, m))");
        Table<List<Object>> table =
                db.table(ListBinding.of("t", key("u", ColumnType.UUID), key("d", DATE), key("m", DECIMAL)));
        UUID uuid = new UUID(1, 2);
        List<String> ids = table.pushId(List.of(row(uuid, LocalDate.of(2021, 1, 2), new BigDecimal("1.5"))));

        List<Object> read = table.pullId(ids).get(0);
        assertThat(ids).containsExactly(uuid + ",2021-01-02," + read.get(2));
    }

    @Test
    void aKeyThatTheDatabaseDoesNotFillIsAProblem() {
        sql("CREATE TABLE strict_key (code VARCHAR(9) NOT NULL PRIMARY KEY); CREATE TABLE lax_key (code VARCHAR(9))");
        for (String name : List.of("strict_key", "lax_key")) {
            Table<List<Object>> table = db.table(ListBinding.of(name, key("code", TEXT)));
            assertThat(problems(() -> table.pushId(List.of(row("a"), row((Object) null)))))
                    .map(Problem::toString)
                    .containsExactly(stored(name) + " row 2, " + stored("code")
                            + ": the value is missing, and the database does not generate it");
            assertThat(all(table)).isEmpty();
        }
    }

    @Test
    void aTableWithOnlyAGeneratedKey() {
        sql("CREATE TABLE t (id $ID)");
        Table<List<Object>> table = db.table(ListBinding.of("t", key("id", LONG)));
        assertThat(table.pushId(Collections.nCopies(5, row((Object) null)))).containsExactly("1", "2", "3", "4", "5");
    }

    @Test
    void rowsWithNoKey() {
        sql("CREATE TABLE mix_song (mix_id INTEGER, song_id INTEGER, PRIMARY KEY (mix_id, song_id))");
        Table<List<Object>> table = db.table(ListBinding.of("MixSong", column("mixId", LONG), column("songId", LONG)));
        table.push(List.of(row(2L, 1L), row(1L, 9L), row(1L, 3L)));

        assertThat(all(table)).containsExactly(row(1L, 3L), row(1L, 9L), row(2L, 1L));
        assertThat(table.pullLinked(List.of("mixId"), List.of("1"))).containsExactly(row(1L, 3L), row(1L, 9L));
        assertThatThrownBy(() -> table.pushId(List.of(row(3L, 3L)))).hasMessageContaining("no ids");
        assertThatThrownBy(() -> table.pullLinked(List.of("mix"), List.of("1")))
                .hasMessage("[mix] is no link of Message, whose properties are [mixId, songId]");
    }

    @Test
    void linkedRowsComeOnceAndInKeyOrder() {
        Table<Song> songs = songs();
        songs.push(LongStream.range(0, 2400)
                .mapToObj(i -> new Song(5000 - i, "s" + i, i % 1200, null))
                .toList());
        List<String> discs =
                IntStream.range(0, 4000).mapToObj(i -> "" + i % 2000).toList();

        List<Song> found = songs.pullLinked(List.of("discId"), discs);
        assertThat(found).hasSize(2400).doesNotHaveDuplicates();
        assertThat(found.stream().collect(Collectors.groupingBy(Song::discId)).values())
                .allSatisfy(
                        group -> assertThat(group.stream().map(Song::songId)).isSorted());
    }

    @Test
    void aViolationNamesTheRecordAndWritesNothing() {
        Table<Song> songs = songs();
        List<Song> pushed = new ArrayList<>(newSongs("s", 200));
        pushed.set(130, Song.titled("s7"));
        assertThatThrownBy(() -> songs.push(pushed))
                .isInstanceOf(DatabaseException.class)
                .hasMessageStartingWith("Cannot write " + stored("song") + " row 131: ");
        assertThatThrownBy(() -> songs.push(List.of(new Song(16L, "a", null, null), new Song(17L, null, null, null))))
                .hasMessageStartingWith("Cannot write " + stored("song") + " 17: ");
        assertThat(all(songs)).isEmpty();
    }

    @Test
    void foreignKeysAreEnforced() {
        sql("CREATE TABLE disc (id $ID); CREATE TABLE t (id $ID, disc_id INTEGER REFERENCES disc)");
        Table<List<Object>> table = db.table(ListBinding.of("t", key("id", LONG), column("discId", LONG)));
        assertThatThrownBy(() -> table.push(List.of(row(null, null), row(null, 5L))))
                .isInstanceOf(DatabaseException.class)
                .hasMessageStartingWith("Cannot write " + stored("t") + " row 2: ");
        assertThat(all(table)).isEmpty();
    }

    @Test
    void aLinkIsFoundHoweverItIsSpelled() {
        sql("CREATE TABLE t (id INTEGER, disc_id VARCHAR(9));"
                + "INSERT INTO t VALUES (1, '007'), (2, '7'), (3, '8'), (4, '7.0'), (5, NULL), (6, ' 7')");
        Table<List<Object>> table = db.table(ListBinding.of("t", key("id", LONG), column("discId", LONG)));

        assertThat(table.pullLinked(List.of("discId"), List.of("7")))
                .containsExactly(row(1L, 7L), row(2L, 7L), row(4L, 7L), row(6L, 7L));
    }
}
