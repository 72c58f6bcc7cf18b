package dev.coax.benchmarks.csv;

import com.univocity.parsers.annotations.Parsed;
import dev.coax.Coerces;
import dev.coax.Row;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A catalogue: mostly plain text, with gaps, and no date or decimal to parse. */
public final class People {
    public record Person(
            int number,
            String name,
            String gender,
            Integer born,
            @Nullable Integer died,
            @Nullable String place,
            String url) {}

    @Row
    @Coerces(to = Person.class, from = Person.class)
    record Message(
            int number,
            String name,
            String gender,
            Integer born,
            @Nullable Integer died,
            @Nullable String place,
            String url) {}

    /** The peers' message. */
    @SuppressWarnings("NullAway.Init")
    public static final class Bean {
        @Parsed
        public int number;

        @Parsed
        public String name;

        @Parsed
        public String gender;

        @Parsed
        public Integer born;

        @Parsed
        public Integer died;

        @Parsed
        public String place;

        @Parsed
        public String url;
    }

    private People() {}

    private static Person sample(Random random) {
        int number = random.nextInt(100_000);
        int born = 1700 + random.nextInt(290);
        return new Person(
                number,
                Words.name(random),
                random.nextBoolean() ? "Female" : "Male",
                born,
                born > 1930 ? null : born + 70,
                random.nextInt(8) == 0 ? null : Words.phrase(random, 2),
                "https://example.org/people/" + number);
    }

    static Shape<Message, Bean, Person> shape() {
        MapStructRows mapper = new MapStructRowsImpl();
        return new Shape<>(
                People_MessageBinding.INSTANCE,
                People_MessageCoercions::toPerson,
                People_MessageCoercions::fromPerson,
                Bean.class,
                mapper::toPerson,
                mapper::toBean,
                People::sample);
    }
}
