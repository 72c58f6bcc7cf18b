package dev.coax.jdbc;

import static dev.coax.jdbc.ListBinding.column;
import static dev.coax.jdbc.ListBinding.key;
import static dev.coax.jdbc.ListBinding.row;
import static dev.coax.runtime.row.ColumnType.LONG;
import static dev.coax.runtime.row.ColumnType.TEXT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.Unreadable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Reads and writes with a result for each row. */
abstract class RowCases extends Fixture {
    RowCases(Engine engine) {
        super(engine);
    }

    @Test
    void refusedRowsLeaveTheOthersInTheOpenTransaction() {
        Table<Song> songs = songs();
        List<Song> batch = new ArrayList<>(newSongs("s", 1100));
        batch.set(3, new Song(null, "big", null, new BigDecimal("1.00000000000000000001")));
        batch.set(70, Song.titled("s69"));
        batch.set(1099, Song.titled("earlier"));

        List<Outcome> outcomes = db.inTransaction(() -> {
            songs.push(List.of(Song.titled("earlier")));
            return pushEach(songs, batch);
        });

        assertThat(reason(outcomes.get(3))).contains(songs.nameOf("price") + ": 1.00000000000000000001 ");
        assertThat(reason(outcomes.get(70))).startsWith("Cannot write " + stored("song") + ": ");
        assertThat(reason(outcomes.get(1099))).matches("(?is).*(unique).*");
        List<Song> expected = new ArrayList<>();
        for (int i = 0; i < batch.size(); i++) {
            if (outcomes.get(i) instanceof Outcome.Done(String id, var _)) {
                expected.add(new Song(Long.valueOf(id), batch.get(i).title(), null, null));
            }
        }
        assertThat(all(songs).subList(1, 1098)).isEqualTo(expected);
        assertThat(songs.count()).isEqualTo(1098);
        assertThat(committedTitles()).hasSize(1098);
    }

    @Test
    void aLargePushIsAllOrNothing() {
        Table<Song> songs = songs();
        int size = 2 * Pusher.ROWS_AT_ONCE + 1;
        List<Song> good = newSongs("s", size);
        List<Song> inexact = new ArrayList<>(good);
        Song big = new Song(null, "big", null, new BigDecimal("1.00000000000000000001"));
        inexact.set(size - 2, big);
        inexact.set(size - 1, big);
        List<Song> repeating = new ArrayList<>(good);
        repeating.set(Pusher.ROWS_AT_ONCE, good.getFirst());

        assertThatThrownBy(() -> songs.push(inexact))
                .isInstanceOf(CoercionException.class)
                .hasMessageContainingAll("2 problems", "row " + (size - 1), "row " + size);
        assertThatThrownBy(() -> songs.push(repeating))
                .isInstanceOf(DatabaseException.class)
                .hasMessageContaining("row " + (Pusher.ROWS_AT_ONCE + 1));
        assertThat(songs.count()).isZero();

        List<String> ids = songs.pushId(good);
        assertThat(all(songs).stream().map(song -> song.songId() + " " + song.title()))
                .isEqualTo(IntStream.range(0, size)
                        .mapToObj(i -> ids.get(i) + " " + good.get(i).title())
                        .toList());
    }

    @Test
    void aFailureThatIsNotAboutARowIsThrown() {
        Table<Song> songs = songs();
        sql("DROP TABLE song");
        assertThatThrownBy(() -> pushEach(songs, newSongs("s", 2))).isInstanceOf(DatabaseException.class);
    }

    @Test
    void aRefusalShowsNoSensitiveValue() {
        sql("CREATE TABLE pin (v VARCHAR(9) UNIQUE)");
        var pins = db.table(ListBinding.of("pin", column("v", TEXT).sensitive()));
        List<Outcome> outcomes = pushEach(pins, List.of(row("s3cret"), row("s3cret")));
        assertThat(outcomes.getFirst()).isEqualTo(new Outcome.Done(null));
        assertThat(reason(outcomes.getLast())).doesNotContain("s3cret");
    }

    @Test
    void updatesOnlyTheNamedProperties() {
        Table<Song> songs = songs();
        songs.push(newSongs("s", 4));
        sql("UPDATE song SET disc_id = 7");
        BigDecimal inexact = new BigDecimal("1.00000000000000000001");

        List<Outcome> outcomes = songs.update(
                List.of("1", "2", "9", "x", "4"),
                List.of(
                        new Song(null, "a", null, inexact),
                        Song.titled("s2"),
                        Song.titled("b"),
                        Song.titled("c"),
                        Song.titled("d")),
                Set.of("title"));

        assertThat(outcomes.getFirst()).isEqualTo(new Outcome.Done("1"));
        assertThat(reason(outcomes.get(1))).matches("(?is).*(unique).*");
        assertThat(outcomes.subList(2, 4)).allMatch(outcome -> reason(outcome).endsWith("does not exist"));
        assertThat(titles(all(songs))).containsExactly("a", "s1", "s2", "d");
        assertThat(all(songs)).allMatch(song -> song.discId() == 7 && song.price() == null);

        outcomes = songs.update(
                List.of("1", "2"),
                List.of(new Song(null, "", null, inexact), Song.titled("")),
                Set.of("price", "discId"));
        assertThat(reason(outcomes.getFirst())).contains(inexact.toString());
        assertThat(all(songs)).extracting(Song::discId).containsExactly(7L, null, 7L, 7L);
    }

    @Test
    void anUpdateMayChangeAPartOfTheKey() {
        sql("CREATE TABLE pair (a INTEGER, b VARCHAR(9)); INSERT INTO pair VALUES (1, 'x'), (2, 'y'), (2, 'y')");
        var pairs = db.table(ListBinding.of("pair", key("a", LONG), key("b", TEXT)));

        List<Outcome> outcomes = pairs.update(
                List.of("1,x", "1,x", "2,y"), List.of(row(9L, null), row(9L, "p,q"), row(9L, "z")), Set.of("b"));

        assertThat(reason(outcomes.get(0))).contains("is missing");
        assertThat(outcomes.get(1)).isEqualTo(new Outcome.Done("1,p\\,q"));
        assertThat(reason(outcomes.get(2))).endsWith("2 rows have that id");
        assertThat(all(pairs)).containsExactly(row(1L, "p,q"), row(2L, "y"), row(2L, "y"));
    }

    @Test
    void deletesWhatNothingRefersTo() {
        Table<Song> songs = songs();
        songs.push(newSongs("s", 4));
        sql("CREATE TABLE sale (song_id INTEGER REFERENCES song (song_id)); INSERT INTO sale VALUES (2)");

        List<Outcome> outcomes = db.inTransaction(() -> songs.delete(List.of("1", "2", "9", "3")));

        assertThat(outcomes).extracting(Outcome.Done.class::isInstance).containsExactly(true, false, true, true);
        assertThat(committedTitles()).containsExactly("s1", "s3");
    }

    @Test
    void deletesOneEqualRowForEachValue() {
        sql(
                "CREATE TABLE bare (a INTEGER, b INTEGER); CREATE TABLE numbered (id $ID, a INTEGER, b INTEGER);"
                        + " CREATE TABLE keyed (a INTEGER, b INTEGER, PRIMARY KEY (a, b));"
                        + " INSERT INTO bare VALUES (1, 1), (1, 1), (1, 1), (1, NULL), (1, 2);"
                        + " INSERT INTO numbered (a, b) VALUES (1, 1), (1, 1), (1, 2); INSERT INTO keyed VALUES (1, 1), (1, 2)");
        var bare = db.table(ListBinding.of("bare", column("a", LONG), column("b", LONG)));
        var numbered = db.table(ListBinding.of("numbered", key("id", LONG), column("a", LONG), column("b", LONG)));
        var keyed = db.table(ListBinding.of("keyed", key("a", LONG), key("b", LONG)));

        assertThat(bare.deleteEqual(List.of(row(1L, 1L), row(1L, 1L), row(1L, null), row(5L, 5L))))
                .containsOnly(new Outcome.Done(null));
        numbered.deleteEqual(List.of(row(null, 1L, 1L)));
        keyed.deleteEqual(List.of(row(1L, 2L)));

        assertThat(all(bare)).containsExactly(row(1L, 1L), row(1L, 2L));
        assertThat(all(numbered)).extracting(List::getLast).containsExactly(1L, 2L);
        assertThat(all(keyed)).containsExactly(row(1L, 1L));
    }

    @Test
    void readsOnPastABadRow() {
        sql("CREATE TABLE t (id INTEGER, v VARCHAR(9)); INSERT INTO t VALUES (1, '1'), (2, 'x'), (3, '3')");
        ListBinding binding = ListBinding.of("t", key("id", LONG), column("v", LONG));
        List<Unreadable> bad = new ArrayList<>();
        try (Stream<List<Object>> rows = db.table(binding).pull(bad::add)) {
            assertThat(rows).containsExactly(row(1L, 1L), row(3L, 3L));
        }
        assertThat(db.query(binding, "SELECT * FROM t").pullId(List.of("2", "3"), bad::add))
                .containsExactly(row(3L, 3L));
        assertThat(bad).extracting(Unreadable::id).containsExactly("2", "2");
    }

    @Test
    void describesItself() {
        Table<Song> songs = songs();
        assertThat(Stream.of("songId", "title", "discId").filter(songs::requires))
                .containsExactly("title");
        assertThat(songs.location())
                .startsWith(db.location())
                .endsWith(stored("song"))
                .doesNotContain("=");
        assertThat(db.query(SongBinding.INSTANCE, "SELECT * FROM song WHERE song_id > ?", 1)
                        .location())
                .isEqualTo(db.location() + ", Song query");
    }

    @Test
    void aStreamOutlivesManyCommitsAndRefusals() {
        Table<Song> songs = songs();
        songs.push(newSongs("s", 2500));
        sql("CREATE TABLE copy (id INTEGER PRIMARY KEY)");
        var copy = db.table(ListBinding.of("copy", key("id", LONG)));
        try (Stream<Song> stream = songs.pull()) {
            for (Iterator<Song> rest = stream.iterator(); rest.hasNext(); ) {
                db.inTransaction(() -> {
                    var rows = Stream.generate(rest::next)
                            .limit(250)
                            .map(song -> row(song.songId()))
                            .toList();
                    pushEach(copy, rows);
                    assertThat(pushEach(copy, rows.subList(0, 1))).hasOnlyElementsOfType(Outcome.Refused.class);
                });
            }
        }
        assertThat(copy.count()).isEqualTo(2500);
    }

    @Test
    void aStreamOutlivesARefusalInATransactionThatCreatedATable() {
        Table<Song> songs = songs();
        songs.push(newSongs("s", 3));
        var log = cells("INTEGER UNIQUE", LONG, "1", "2");
        db.inTransaction(() -> {
            db.createTable("extra", "n INTEGER");
            try (Stream<Song> stream = songs.pull()) {
                stream.forEach(song -> pushEach(log, List.of(row(song.songId()))));
            }
        });
        assertThat(log.count()).isEqualTo(3);
    }

    static <T> List<Outcome> pushEach(Table<T> table, List<T> values) {
        return table.pushEach(values, Collections.nCopies(values.size(), ""));
    }

    static String reason(Outcome outcome) {
        return ((Outcome.Refused) outcome).problems().getFirst().toString();
    }

    @Test
    void pushesThatArePutOffKeepTheirOrderAndTheirTransaction() {
        Table<Song> songs = songs();
        db.inTransaction(() -> {
            var first = songs.pushEachLater(newSongs("s", 200));
            var second = songs.pushEachLater(newSongs("s", 201));
            assertThat(songs.count()).isEqualTo(201);
            assertThat(first.get()).hasOnlyElementsOfType(Outcome.Done.class);
            assertThat(second.get().subList(0, 200)).hasOnlyElementsOfType(Outcome.Refused.class);
            var _ = songs.pushEachLater(newSongs("t", 200));
        });
        assertThatThrownBy(() -> db.inTransaction(() -> {
                    var _ = songs.pushEachLater(newSongs("u", 200));
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        assertThat(committedTitles()).hasSize(401);
    }

    @Test
    void aFailureThatNobodyAsksForFailsTheTransaction() {
        Table<Song> songs = songs();
        var log = cells("INTEGER", LONG);
        sql("DROP TABLE song");
        assertThatThrownBy(() -> db.inTransaction(() -> {
                    var _ = songs.pushEachLater(newSongs("s", 200));
                    log.push(List.of(row(1L)));
                }))
                .hasMessageStartingWith("Cannot write " + stored("song"));
        assertThat(log.count()).isZero();
    }
}
