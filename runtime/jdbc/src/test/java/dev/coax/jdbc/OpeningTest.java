package dev.coax.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sqlite.SQLiteDataSource;

class OpeningTest {
    @TempDir
    Path directory;

    @Test
    void aFileThatIsNoDatabase() throws IOException {
        Path file = Files.writeString(directory.resolve("notes.txt"), "These are only some notes.\n".repeat(20));
        assertThatThrownBy(() -> Database.openSqliteReadOnly(file))
                .isInstanceOf(DatabaseException.class)
                .hasMessage("Cannot open " + file + ": file is not a database");
        assertThatThrownBy(() -> Database.open("jdbc:sqlite:" + file)).hasMessageEndingWith("file is not a database");
        assertThatThrownBy(() -> Database.openSqlite(directory)).hasMessageEndingWith("it is a folder");
    }

    @Test
    void aFileOfOneByteIsNoEmptyDatabase() throws IOException {
        Path file = Files.writeString(directory.resolve("flag"), "1");
        assertThatThrownBy(() -> Database.openSqlite(file)).hasMessageEndingWith("file is not a database");
        assertThatThrownBy(() -> Database.open("jdbc:sqlite:" + file)).hasMessageEndingWith("file is not a database");
    }

    @Test
    void readingCreatesNoFile() {
        Path file = directory.resolve("missing.db");
        assertThatThrownBy(() -> Database.openSqliteReadOnly(file))
                .hasMessage("Cannot open " + file + ": there is no such file");
        assertThat(file).doesNotExist();
    }

    @Test
    void aReadOnlyFileWithAnOddNameIsReadButNotWritten() {
        Path file = directory.resolve("a b?mode=memory#%41.db");
        try (Database db = Database.openSqlite(file)) {
            db.execute(Engine.SQLITE.sql(Song.TABLE));
            db.table(SongBinding.INSTANCE).push(Fixture.newSongs("s", 1));
        }
        try (Database db = Database.openSqliteReadOnly(file)) {
            Table<Song> songs = db.table(SongBinding.INSTANCE);
            assertThatThrownBy(() -> songs.push(Fixture.newSongs("t", 1)))
                    .hasMessage("Cannot write song: attempt to write a readonly database");
            assertThat(Fixture.titles(Fixture.all(songs))).containsExactly("s0");
        }
    }

    @Test
    void aDataSourcesConnectionIsGivenBack() throws SQLException {
        Connection pooled = DriverManager.getConnection("jdbc:sqlite::memory:");
        pooled.setAutoCommit(false);
        DataSource source = new SQLiteDataSource() {
            @Override
            public Connection getConnection() {
                return pooled;
            }
        };
        try (Database db = Database.of(source)) {
            db.execute("CREATE TABLE t (a)");
            assertThat(pooled.getAutoCommit()).isTrue();
        }
        assertThat(pooled.isClosed()).isTrue();
    }

    // No driver takes these URLs, except H2, which refuses the setting; nothing is dialled.
    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:none://db/shop?user=me&password=hunter2",
                "jdbc:none://me:hunter2@db/shop",
                "jdbc:none://me:hunter;2?@db/shop",
                "jdbc:none:thin:me/hunter2@db",
                "jdbc:h2:mem:shop;PASSWORD=hunter2;NO_SUCH_SETTING=1",
                "jdbc:h2:mem:shop;PASSWORD=hunter2;BROKEN"
            })
    void aPasswordAppearsNowhere(String url) {
        assertThat(Fixture.trace(() -> Database.open(url)))
                .contains("DatabaseException: Cannot open jdbc:")
                .doesNotContain("hunter");
    }

    @Test
    void aLocationIgnoresHowTheFileWasSpelled(@TempDir Path folder) throws IOException {
        Path file = folder.toRealPath().resolve("shop");
        Path relative = Path.of("").toAbsolutePath().relativize(file);
        Path link = Files.createSymbolicLink(folder.resolve("link"), folder);
        for (String driver : List.of("sqlite:", "h2:")) {
            String option = driver.equals("h2:") ? ";LOCK_TIMEOUT=5" : "?busy_timeout=5";
            for (String path : List.of(file + option, "./" + relative, link + "/shop")) {
                try (Database db = Database.open("jdbc:" + driver + path)) {
                    assertThat(db.location()).isEqualTo(driver + file);
                }
            }
        }
    }

    @Test
    void anAddressHoldsNoCredential() {
        assertThat(new JdbcUrl("jdbc:mysql://ann:pw@db:3306/shop?a=b").address())
                .isEqualTo("jdbc:mysql:...@db:3306/shop");
        assertThat(new JdbcUrl("jdbc:oracle:thin:ann/pw@db:1521/shop").address())
                .isEqualTo("jdbc:oracle:...@db:1521/shop");
        assertThat(new JdbcUrl("jdbc:sqlserver://db:1433;password=p@w").address())
                .isEqualTo("jdbc:sqlserver://db:1433");
        assertThat(new JdbcUrl("jdbc:mysql://ann:p@w;x@db/shop").address()).isEqualTo("jdbc:mysql:...");
    }
}
