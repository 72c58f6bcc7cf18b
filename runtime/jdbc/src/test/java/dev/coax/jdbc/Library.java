package dev.coax.jdbc;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.runtime.IdRepository;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A connector over generated bindings, with each kind of key, link and column. */
@Connector(
        messages = {
            Library.ShelfRow.class,
            Library.AuthorRow.class,
            Library.BookRow.class,
            Library.CopyRow.class,
            Library.Credit.class
        })
interface Library {
    String SCHEMA = """
            CREATE TABLE shelf (room TEXT, number INTEGER, PRIMARY KEY (room, number));
            CREATE TABLE author (id INTEGER PRIMARY KEY, name TEXT, born TEXT);
            CREATE TABLE book (id INTEGER PRIMARY KEY, title TEXT UNIQUE, genre TEXT, cents INTEGER);
            CREATE TABLE copy (id INTEGER PRIMARY KEY, book_id INTEGER NOT NULL REFERENCES book, loans INTEGER,
                shelf_room TEXT, shelf_number INTEGER, FOREIGN KEY (shelf_room, shelf_number) REFERENCES shelf);
            CREATE TABLE credit (book_id INTEGER REFERENCES book, author_id INTEGER REFERENCES author,
                PRIMARY KEY (book_id, author_id))
            """;

    IdRepository<Book> books();

    IdRepository<Copy> copies();

    IdRepository<Shelf> shelves();

    static Library in(Database db) {
        return new LibraryImpl(
                db.table(Library_ShelfRowBinding.INSTANCE),
                db.table(Library_AuthorRowBinding.INSTANCE),
                db.table(Library_BookRowBinding.INSTANCE),
                db.table(Library_CopyRowBinding.INSTANCE),
                db.table(Library_CreditBinding.INSTANCE));
    }

    enum Genre {
        NOVEL,
        SHORT_STORIES
    }

    record Money(BigDecimal amount) {
        @Coerces
        static Money ofCents(long cents) {
            return new Money(BigDecimal.valueOf(cents, 2));
        }

        @Coerces
        long cents() {
            return amount.movePointRight(2).longValueExact();
        }
    }

    record Shelf(String room, int number) {}

    record Author(String name, @Nullable LocalDate born) {}

    record Copy(@Nullable Shelf shelf, int loans) {}

    record Book(String title, Genre genre, @Nullable Money price, List<Copy> copies, Set<Author> authors) {}

    @Row(table = "shelf")
    @Coerces(to = Shelf.class, from = Shelf.class)
    record ShelfRow(@Identifier String room, @Identifier int number) {}

    @Row(table = "author")
    @Coerces(to = Author.class, from = Author.class)
    final class AuthorRow {
        @Identifier
        public @Nullable Long id;

        public @Nullable LocalDate born;
        private String name;

        public String getName() {
            return name;
        }

        public void setName(String name) {
            this.name = name;
        }
    }

    @Row(table = "book")
    @Coerces(to = Book.class, from = Book.class)
    record BookRow(
            @Identifier @Nullable Long id,
            String title,
            Genre genre,
            @Row.Column("cents") @Nullable Money price) {}

    @Row(table = "copy")
    @Coerces(to = Copy.class, from = Copy.class)
    record CopyRow(
            @Identifier @Nullable Long id,
            @Identifier(Book.class) long bookId,
            int loans,
            @Identifier(Shelf.class) @Nullable String shelfRoom,
            @Identifier(Shelf.class) @Nullable Integer shelfNumber) {}

    @Row(table = "credit")
    record Credit(
            @Identifier @Identifier(Book.class) long bookId,
            @Identifier @Identifier(Author.class) long authorId) {}
}
