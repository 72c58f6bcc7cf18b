package dev.coax.benchmarks.csv;

import com.univocity.parsers.annotations.Parsed;
import dev.coax.Coerces;
import dev.coax.Row;
import java.util.List;
import java.util.Random;

/** Long text in quotes, some of it with quotes and line breaks inside. */
public final class Reviews {
    public record Review(int stars, String author, String title, String body) {}

    @Row
    @Coerces(to = Review.class, from = Review.class)
    record Message(int stars, String author, String title, String body) {}

    /** The peers' message. */
    @SuppressWarnings("NullAway.Init")
    public static final class Bean {
        @Parsed
        public int stars;

        @Parsed
        public String author;

        @Parsed
        public String title;

        @Parsed
        public String body;
    }

    private Reviews() {}

    private static Review sample(Random random) {
        String middle = List.of(", ", ", ", ", \"really\" ", ".\r\n").get(random.nextInt(4));
        return new Review(
                1 + random.nextInt(5),
                Words.name(random),
                Words.phrase(random, 2) + ", " + Words.phrase(random, 3),
                Words.phrase(random, 15) + middle + Words.phrase(random, 20));
    }

    static Shape<Message, Bean, Review> shape() {
        MapStructRows mapper = new MapStructRowsImpl();
        return new Shape<>(
                Reviews_MessageBinding.INSTANCE,
                Reviews_MessageCoercions::toReview,
                Reviews_MessageCoercions::fromReview,
                Bean.class,
                mapper::toReview,
                mapper::toBean,
                Reviews::sample);
    }
}
