package dev.coax.shapes;

import org.junit.jupiter.api.Test;

class XmlLinksTest {
    @Test
    void anObjectThatIsReferredToStaysOneAndItsIdNeedsNoCounterpart() {
        Build.of("""
                import jakarta.xml.bind.annotation.*;
                record Author(String name, int born) {}
                record Book(String title, Author author) {}
                record Shelf(List<Author> authors, List<Book> books) {}
                class AuthorXml { @XmlID @XmlAttribute String ref; String name; int born; }
                class BookXml { String title; @XmlIDREF AuthorXml author; }
                @Coerces(to = Shelf.class, from = Shelf.class) class ShelfXml { List<AuthorXml> authors; List<BookXml> books; }
                """).runs("""
                Author ada = new Author("Ada", 1815);
                ShelfXml xml = ShelfXmlCoercions.fromShelf(new Shelf(List.of(ada), List.of(new Book("a", ada), new Book("b", ada))));
                equal(true, xml.books.get(1).author == xml.authors.get(0));
                equal(null, xml.authors.get(0).ref);
                Shelf back = ShelfXmlCoercions.toShelf(xml);
                equal(ada, back.authors().get(0));
                equal(true, back.books().get(1).author() == back.authors().get(0));
                """);
    }
}
