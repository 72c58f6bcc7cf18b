package dev.coax.benchmarks.csv;

import com.univocity.parsers.annotations.Parsed;
import dev.coax.Coerces;
import dev.coax.Row;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A shape on which nothing was tuned: long numbers, local times, floats, letters and gaps. */
public final class Parcels {
    public record Parcel(
            long tracking,
            LocalDateTime sent,
            char zone,
            float weight,
            short pieces,
            String postcode,
            @Nullable BigDecimal insured,
            @Nullable Boolean signed,
            String address) {}

    @Row
    @Coerces(to = Parcel.class, from = Parcel.class)
    record Message(
            long tracking,
            LocalDateTime sent,
            char zone,
            float weight,
            short pieces,
            String postcode,
            @Nullable BigDecimal insured,
            @Nullable Boolean signed,
            String address) {}

    /** The peers' message. univocity has no java.time, so MapStruct reads the time. */
    @SuppressWarnings("NullAway.Init")
    public static final class Bean {
        @Parsed
        public long tracking;

        @Parsed
        public String sent;

        @Parsed
        public char zone;

        @Parsed
        public float weight;

        @Parsed
        public short pieces;

        @Parsed
        public String postcode;

        @Parsed
        public BigDecimal insured;

        @Parsed
        public Boolean signed;

        @Parsed
        public String address;
    }

    private Parcels() {}

    private static Parcel sample(Random random) {
        return new Parcel(
                random.nextLong(Long.MAX_VALUE),
                LocalDateTime.of(2024, 1, 1, 0, 0).plusSeconds(random.nextInt(50_000_000)),
                (char) ('A' + random.nextInt(6)),
                random.nextInt(1, 3000) / 100f,
                (short) random.nextInt(1, 9),
                "0" + random.nextInt(1000, 10_000),
                random.nextBoolean() ? null : BigDecimal.valueOf(random.nextInt(10_000_000), 4),
                random.nextInt(4) == 0 ? null : random.nextBoolean(),
                random.nextInt(200) + " " + Words.phrase(random, 3));
    }

    static Shape<Message, Bean, Parcel> shape() {
        MapStructRows mapper = new MapStructRowsImpl();
        return new Shape<>(
                Parcels_MessageBinding.INSTANCE,
                Parcels_MessageCoercions::toParcel,
                Parcels_MessageCoercions::fromParcel,
                Bean.class,
                mapper::toParcel,
                mapper::toBean,
                Parcels::sample);
    }
}
