package dev.coax.benchmarks.csv;

import com.univocity.parsers.annotations.Parsed;
import dev.coax.Coerces;
import dev.coax.Row;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A log: UUIDs, instants, doubles with all their digits, and text in several scripts. */
public final class Events {
    private static final List<String> CITIES = List.of("Paris", "Москва", "東京", "São Paulo", "Αθήνα", "Lagos");

    public record Event(
            UUID session,
            Instant seen,
            long bytes,
            double latitude,
            double longitude,
            String city,
            @Nullable String search) {}

    @Row
    @Coerces(to = Event.class, from = Event.class)
    record Message(
            UUID session,
            Instant seen,
            long bytes,
            double latitude,
            double longitude,
            String city,
            @Nullable String search) {}

    /** The peers' message. univocity has no UUID or java.time, so MapStruct reads those. */
    @SuppressWarnings("NullAway.Init")
    public static final class Bean {
        @Parsed
        public String session;

        @Parsed
        public String seen;

        @Parsed
        public long bytes;

        @Parsed
        public double latitude;

        @Parsed
        public double longitude;

        @Parsed
        public String city;

        @Parsed
        public String search;
    }

    private Events() {}

    private static Event sample(Random random) {
        return new Event(
                new UUID(random.nextLong(), random.nextLong()),
                Instant.ofEpochMilli(1_600_000_000_000L + random.nextLong(100_000_000_000L)),
                random.nextLong(10_000_000_000L),
                random.nextDouble(-90, 90),
                random.nextDouble(-180, 180),
                CITIES.get(random.nextInt(CITIES.size())),
                random.nextBoolean() ? null : Words.phrase(random, 3));
    }

    static Shape<Message, Bean, Event> shape() {
        MapStructRows mapper = new MapStructRowsImpl();
        return new Shape<>(
                Events_MessageBinding.INSTANCE,
                Events_MessageCoercions::toEvent,
                Events_MessageCoercions::fromEvent,
                Bean.class,
                mapper::toEvent,
                mapper::toBean,
                Events::sample);
    }
}
