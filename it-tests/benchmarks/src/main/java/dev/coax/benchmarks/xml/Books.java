package dev.coax.benchmarks.xml;

import dev.coax.Coerces;
import dev.coax.XmlMessages;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A catalogue, with repeated and absent elements, numbers and some prose. No code was tuned on this shape. */
@XmlMessages(Books.Message.class)
final class Books {
    private static final List<String> WORDS =
            List.of("the", "river", "of", "winter", "café", "history", "a", "letters");

    private Books() {}

    record Author(String given, String family, Integer born) {}

    record Review(Instant at, int stars, boolean verified) {}

    record Book(
            String isbn,
            String title,
            LocalDate published,
            int pages,
            BigDecimal price,
            String summary,
            List<Author> authors,
            List<String> subjects,
            List<Review> reviews) {}

    @XmlRootElement(name = "book")
    @Coerces(to = Book.class, from = Book.class)
    static class Message {
        @XmlAttribute
        public String isbn;

        public String title;
        public String published;
        public int pages;
        public BigDecimal price;
        public String summary;

        @XmlElement(name = "author")
        public List<AuthorPart> authors;

        @XmlElementWrapper
        @XmlElement(name = "subject")
        public List<String> subjects;

        @XmlElementWrapper
        @XmlElement(name = "review")
        public List<ReviewPart> reviews;
    }

    static class AuthorPart {
        public String given;
        public String family;
        public Integer born;
    }

    static class ReviewPart {
        public String at;
        public int stars;
        public boolean verified;
    }

    /** The whole file, for JAXB. */
    @XmlRootElement(name = "items")
    static class All {
        public List<Message> book;
    }

    static Shape<Message, Book, All> shape() {
        MapStructElements peer = new MapStructElementsImpl();
        return new Shape<>(
                BooksXml.MESSAGE,
                new Shape.Mapper<>(Books_MessageCoercions::toBook, Books_MessageCoercions::fromBook),
                new Shape.Mapper<>(peer::toDomain, peer::toMessage),
                new Shape.Whole<>(All.class, all -> all.book, books -> {
                    All all = new All();
                    all.book = books;
                    return all;
                }));
    }

    static List<Book> samples(int count) {
        Random random = new Random(3);
        return many(
                count,
                () -> new Book(
                        "978" + random.nextInt(1_000_000_000),
                        words(random, 4),
                        LocalDate.ofEpochDay(random.nextInt(20_000)),
                        random.nextInt(900),
                        BigDecimal.valueOf(random.nextInt(9_000), 2),
                        random.nextBoolean() ? words(random, 30) : null,
                        many(
                                1 + random.nextInt(3),
                                () -> new Author(
                                        words(random, 1),
                                        words(random, 1),
                                        random.nextBoolean() ? 1900 + random.nextInt(99) : null)),
                        many(random.nextInt(6), () -> words(random, 2)),
                        many(
                                random.nextInt(8),
                                () -> new Review(
                                        Instant.ofEpochSecond(random.nextInt(2_000_000_000)),
                                        random.nextInt(6),
                                        random.nextBoolean()))));
    }

    private static String words(Random random, int count) {
        return String.join(" ", many(count, () -> WORDS.get(random.nextInt(WORDS.size()))));
    }

    private static <T> List<T> many(int count, Supplier<T> one) {
        return Stream.generate(one).limit(count).toList();
    }
}
