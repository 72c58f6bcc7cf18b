package dev.coax.jdbc;

import static dev.coax.jdbc.ListBinding.row;
import static dev.coax.runtime.row.ColumnType.LONG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Transactions, streams, and how they meet. */
abstract class TransactionCases extends Fixture {
    TransactionCases(Engine engine) {
        super(engine);
    }

    @Test
    void commitsAndReturns() {
        Table<Song> songs = songs();
        List<String> ids = db.inTransaction(() -> {
            db.inTransaction(() -> songs.push(newSongs("a", 1)));
            assertThat(committedTitles()).isEmpty();
            return songs.pushId(newSongs("b", 1));
        });
        assertThat(ids).containsExactly("2");
        assertThat(committedTitles()).containsExactly("a0", "b0");
    }

    @Test
    void anErrorRollsBackAndRevokesNewestFirst() {
        Table<Song> songs = songs();
        List<String> revoked = new ArrayList<>();
        songs.onRollback(() -> revoked.add("outside"));
        db.inTransaction(() -> songs.onRollback(() -> revoked.add("committed")));
        Error error = new StackOverflowError();
        Runnable work = () -> {
            songs.push(newSongs("a", 1));
            songs.onRollback(() -> revoked.add("first"));
            db.inTransaction(() -> songs.onRollback(() -> revoked.add("second")));
            throw error;
        };

        assertThatThrownBy(() -> db.inTransaction(work)).isSameAs(error);
        assertThat(revoked).containsExactly("second", "first");
        songs.push(newSongs("b", 1));
        assertThat(committedTitles()).containsExactly("b0");
    }

    @Test
    void aCaughtFailureTakesBackOnlyItsOwnWrites() {
        Table<Song> songs = songs();
        List<String> revoked = new ArrayList<>();
        db.inTransaction(() -> {
            songs.push(newSongs("a", 1));
            songs.onRollback(() -> revoked.add("outer"));
            assertThatThrownBy(() -> db.inTransaction(() -> {
                        songs.push(newSongs("b", 1));
                        songs.onRollback(() -> revoked.add("inner"));
                        songs.push(newSongs("a", 1));
                    }))
                    .isInstanceOf(DatabaseException.class);
            assertThatThrownBy(() -> songs.push(List.of(Song.titled("x"), Song.titled("x"))))
                    .isInstanceOf(DatabaseException.class);
            songs.push(newSongs("c", 1));
        });
        assertThat(revoked).containsExactly("inner");
        assertThat(committedTitles()).containsExactly("a0", "c0");
    }

    @Test
    void aScriptRunsWholeOrNotAtAll() {
        Table<Song> songs = songs();
        sql("INSERT INTO song (title) VALUES ('a;b'); -- a comment;\nSELECT 1;");
        assertThatThrownBy(() -> sql("INSERT INTO song (title) VALUES ('c'); INSERT INTO song (title) VALUES (NULL)"))
                .hasMessageStartingWith("Cannot run the script: ");
        assertThat(titles(all(songs))).containsExactly("a;b");
    }

    @Test
    void othersReadAndWriteWhileAStreamIsOpen() {
        Table<Song> songs = songs();
        Table<List<Object>> log = cells("INTEGER", LONG);
        songs.push(newSongs("s", 2500));
        List<Song> seen = new ArrayList<>();
        try (Stream<Song> stream = songs.pull()) {
            stream.forEach(song -> {
                seen.add(song);
                if (song.songId() % 800 == 0) {
                    assertThat(songs.pullId(List.of("1"))).hasSize(1);
                    assertThat(all(songs)).hasSize(2500);
                    log.push(List.of(row(song.songId())));
                    assertThatThrownBy(() -> sql("INSERT INTO song (title) VALUES (NULL)"))
                            .isInstanceOf(DatabaseException.class);
                }
            });
        }
        assertThat(titles(seen)).isEqualTo(titles(newSongs("s", 2500)));
        assertThat(all(log)).hasSize(3);
    }

    @Test
    void aStreamDoesNotSeeWhatIsPushedToItsTable() {
        Table<Song> songs = songs();
        songs.push(newSongs("s", 3));
        try (Stream<Song> stream = songs.pull()) {
            stream.limit(10).forEach(song -> songs.push(List.of(Song.titled(song.title() + "!"))));
            assertThat(committedTitles()).containsExactly("s0", "s1", "s2", "s0!", "s1!", "s2!");
        }
    }

    @Test
    void aStreamOutlivesACommitButNotARollback() {
        Table<Song> songs = songs();
        songs.push(newSongs("s", 1500));
        try (Stream<Song> stream = db.inTransaction(() -> songs.pull())) {
            assertThat(stream.count()).isEqualTo(1500);
        }

        List<Stream<Song>> opened = new ArrayList<>();
        Runnable work = () -> {
            opened.add(songs.pull());
            throw new IllegalStateException();
        };
        assertThatThrownBy(() -> db.inTransaction(work)).isInstanceOf(IllegalStateException.class);
        try (Stream<Song> stream = opened.get(0)) {
            assertThatThrownBy(stream::toList).hasMessageEndingWith("was rolled back");
        }
    }

    @Test
    void aClosedDatabaseEndsItsStreamsAloud() {
        Table<Song> songs = songs();
        songs.push(newSongs("s", 1500));
        Iterator<Song> rows = songs.pull().iterator();
        assertThat(rows.next().title()).isEqualTo("s0");
        db.close();

        assertThatThrownBy(rows::hasNext).hasMessageEndingWith("the stream is closed");
        assertThatThrownBy(() -> songs.push(newSongs("t", 1))).hasMessageEndingWith("the database is closed");
    }

    @Test
    void theCallersTransactionStaysTheCallers() throws SQLException {
        songs();
        try (Connection connection = DriverManager.getConnection(url)) {
            connection.setAutoCommit(false);
            try (Database borrowed = Database.of(connection)) {
                Table<Song> songs = borrowed.table(SongBinding.INSTANCE);
                borrowed.inTransaction(() -> songs.push(newSongs("a", 1)));
                Stream<Song> stream = songs.pull();
                connection.rollback();
                stream.close();
                songs.push(newSongs("b", 1));
            }
            assertThat(committedTitles()).isEmpty();
            connection.commit();
        }
        assertThat(committedTitles()).containsExactly("b0");
    }

    @Test
    void aCommitThatFailsTakesEverythingBack() {
        // H2 defers no constraint, but also fails the commit of a connection that is closed.
        Table<Song> songs = songs();
        sql("CREATE TABLE sale (song_id INTEGER REFERENCES song (song_id)"
                + (engine == Engine.H2 ? ")" : " DEFERRABLE INITIALLY DEFERRED)"));
        List<String> revoked = new ArrayList<>();
        try (Database other = Database.open(url)) {
            Table<Song> same = other.table(SongBinding.INSTANCE);
            Runnable work = () -> {
                same.push(newSongs("a", 1));
                same.onRollback(() -> revoked.add("a"));
                other.withConnection("spoil the commit", connection -> {
                    if (engine == Engine.H2) {
                        connection.close();
                        return 0;
                    }
                    return connection.createStatement().executeUpdate("INSERT INTO sale VALUES (99)");
                });
            };
            assertThatThrownBy(() -> other.inTransaction(work))
                    .hasMessageStartingWith("Cannot complete the transaction");
            (engine == Engine.H2 ? songs : same).push(newSongs("b", 1));
        }
        assertThat(revoked).containsExactly("a");
        assertThat(committedTitles()).containsExactly("b0");
    }
}
