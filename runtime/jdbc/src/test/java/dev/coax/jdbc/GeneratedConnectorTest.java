package dev.coax.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.jdbc.Library.Author;
import dev.coax.jdbc.Library.Book;
import dev.coax.jdbc.Library.Copy;
import dev.coax.jdbc.Library.Genre;
import dev.coax.jdbc.Library.Money;
import dev.coax.jdbc.Library.Shelf;
import dev.coax.runtime.Ids;
import dev.coax.runtime.Transfer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Generated connectors over generated bindings, on SQLite. */
class GeneratedConnectorTest extends Fixture {
    private final Shelf attic = new Shelf("attic, left", 1);
    private final Author ida = new Author("Ida", LocalDate.of(1901, 2, 3));
    private final List<Book> books = List.of(
            new Book(
                    "One",
                    Genre.NOVEL,
                    Money.ofCents(995),
                    List.of(new Copy(attic, 2), new Copy(attic, 2), new Copy(null, 0)),
                    Set.of(ida, new Author("Max", null))),
            new Book("Two", Genre.SHORT_STORIES, null, List.of(), Set.of(ida)));

    GeneratedConnectorTest() {
        super(Engine.SQLITE);
    }

    @BeforeEach
    void createTables() {
        db.execute(Library.SCHEMA);
    }

    @Test
    void everyKindOfKeyLinkAndColumnComesBack() {
        assertThat(Library.in(db).books().pushId(books)).containsExactly("1", "2");

        assertThat(all(Library.in(db).books())).isEqualTo(books);
        assertThat(Library.in(db).books().pullId(List.of("2", "1"))).containsExactly(books.get(1), books.get(0));
        assertThat(Library.in(db).shelves().pullId(List.of(Ids.join(attic.room(), "1"))))
                .containsExactly(attic);
    }

    @Test
    void aQueryBindsLikeATable() {
        Library.in(db).books().push(books);

        assertThat(all(db.query(
                        Library_BookRowBinding.INSTANCE,
                        "SELECT * FROM book WHERE cents = ? AND genre = ?",
                        995,
                        "NOVEL")))
                .containsExactly(new Library.BookRow(1L, "One", Genre.NOVEL, Money.ofCents(995)));
    }

    @Test
    void whatWasRolledBackIsPushedAgain() {
        Library library = Library.in(db);
        Book clash = new Book("One", Genre.NOVEL, null, List.of(), Set.of());
        assertThatThrownBy(() -> db.inTransaction(() -> {
                    library.books().push(books);
                    library.books().push(List.of(clash));
                }))
                .hasMessageContaining("UNIQUE");

        library.books().push(books);

        assertThat(all(Library.in(db).books())).isEqualTo(books);
    }

    @Test
    void whatTheConnectionsOwnerRollsBackIsPushedAgainAndWhatItCommitsIsNot() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite::memory:");
                Database borrowed = Database.of(connection)) {
            borrowed.execute(Library.SCHEMA);
            connection.setAutoCommit(false);
            Library library = Library.in(borrowed);
            library.books().push(books.subList(1, 2));
            connection.commit();
            library.books().push(books);
            connection.rollback();

            library.books().push(books);
            connection.commit();
            library.books().push(books);

            assertThat(all(Library.in(borrowed).books())).containsExactly(books.get(1), books.get(0));
            assertThat(all(borrowed.table(Library_CreditBinding.INSTANCE))).hasSize(3);
        }
    }

    @Test
    void ownersOfLargeCollectionsAreTakenAFewAtATime() {
        List<Copy> copies = Stream.generate(() -> new Copy(null, 0)).limit(500).toList();
        for (int i = 0; i < 100; i++) {
            Library.in(db).books().push(List.of(new Book("Book " + i, Genre.NOVEL, null, copies, Set.of())));
        }
        List<Integer> batches = new ArrayList<>();

        Transfer.of(Library.in(db).books(), (List<Book> batch) -> batches.add(batch.size()))
                .run();

        assertThat(batches).containsExactly(32, 39, 29);
    }

    @Test
    void aTransferMayStartWithTheElements(@TempDir Path directory) {
        Library.in(db).books().push(books);
        try (Database other = Database.openSqlite(directory.resolve("copy.db"))) {
            other.execute(Library.SCHEMA);
            Library source = Library.in(db);
            Library target = Library.in(other);

            Transfer.Counts counts = Transfer.of(source.copies(), target.copies())
                    .and(source.books(), target.books())
                    .inBatchesOf(1)
                    .run();

            assertThat(counts.byName())
                    .isEqualTo(Map.of("Book", 2L, "Copy", 3L, "Shelf", 1L, "Author", 2L, "Book.authors", 3L));
            assertThat(all(Library.in(other).books())).isEqualTo(books);
        }
    }

    @Test
    void aBadCellBehindALinkNamesItsTableRecordAndColumn() {
        Library.in(db).books().push(books);
        db.execute("UPDATE copy SET loans = 1.5 WHERE id = 2");

        assertThat(problems(() -> all(Library.in(db).books())))
                .singleElement()
                .asString()
                .startsWith("copy 2, loans: 1.5");
    }

    @Test
    void aRowWhoseOwnerIsMissingIsAProblem() {
        db.execute("INSERT INTO book VALUES (1, 'One', 'novel', 1); DROP TABLE credit;"
                + "CREATE TABLE credit AS SELECT 9 AS book_id, 1 AS author_id");

        assertThat(problems(() -> all(Library.in(db).books())))
                .singleElement()
                .hasToString("credit 9,1, book_id: \"9\" is not the id of any Book");
    }
}
