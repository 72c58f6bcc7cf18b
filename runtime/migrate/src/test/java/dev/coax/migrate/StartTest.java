package dev.coax.migrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.Migrations;
import dev.coax.Row;
import dev.coax.csv.Csv;
import dev.coax.jdbc.Database;
import dev.coax.runtime.Described;
import dev.coax.runtime.IdRepository;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs that must end before their first write. */
class StartTest {
    private static final String NOTES =
            "CREATE TABLE note (id INTEGER PRIMARY KEY, text TEXT); INSERT INTO note VALUES (1, 'a')";

    record Note(String text) {}

    @Row(table = "note")
    @Coerces(to = Note.class, from = Note.class)
    record NoteRow(@Identifier @Nullable Long id, String text) {}

    @Connector(messages = NoteRow.class)
    interface Notes {
        IdRepository<Note> notes();
    }

    @Migrations
    interface Moves {
        Migration move(Notes source, Notes target);
    }

    @TempDir
    Path folder;

    @Test
    void refusesToAddATableToItself() {
        try (Database one = Sql.sqlite(folder.resolve("a.db"), NOTES);
                Database same = Database.openSqlite(folder.resolve("./a.db"));
                Database memory = inMemory()) {
            assertDoubling(move(table(one), table(same)));
            assertDoubling(move(table(memory), table(memory)));
            assertThat(Sql.column(one, "SELECT text FROM note")).containsExactly("a");
        }
    }

    @Test
    void refusesToAddAFileToItself() {
        Path file = folder.resolve("notes.csv");
        Csv<NoteRow> format = Csv.of(StartTest_NoteRowBinding.INSTANCE);
        format.file(file).push(List.of(new NoteRow(1L, "a")));

        assertDoubling(move(format.file(file), format.file(file)).journal(folder.resolve("journal.db")));
    }

    @Test
    void tellsDatabasesInMemoryApart() {
        try (Database one = inMemory();
                Database other = inMemory()) {
            assertThat(move(table(one), table(other)).run().count(Result.CREATED))
                    .isOne();
        }
    }

    @Test
    @SuppressWarnings("unchecked")
    void anErrorLeavesNoLock() {
        var broken = (IdRepository<NoteRow>) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {IdRepository.class, Described.class}, (_, method, _) -> {
                    if (method.getName().equals("location")) {
                        throw new NoClassDefFoundError("Driver");
                    }
                    return "notes";
                });
        try (Database from = inMemory();
                Database to = inMemory()) {
            assertThatThrownBy(move(broken, table(to))::run).hasMessage("Driver");

            assertThat(move(table(from), table(to)).run().count(Result.CREATED)).isOne();
        }
    }

    private static void assertDoubling(Migration migration) {
        assertThatThrownBy(migration::run)
                .isInstanceOf(MigrationException.class)
                .hasMessageContaining("Note is both read from and written to");
    }

    private Migration move(IdRepository<NoteRow> from, IdRepository<NoteRow> to) {
        return new StartTest_MovesImpl()
                .move(new StartTest_NotesImpl(from), new StartTest_NotesImpl(to))
                .rejects(folder.resolve("rejects.jsonl"));
    }

    private static IdRepository<NoteRow> table(Database database) {
        return database.table(StartTest_NoteRowBinding.INSTANCE);
    }

    private static Database inMemory() {
        Database database = Database.open("jdbc:sqlite::memory:");
        database.execute(NOTES);
        return database;
    }
}
