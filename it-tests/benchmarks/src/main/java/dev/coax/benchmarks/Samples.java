package dev.coax.benchmarks;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded messages that differ from each other, so that no branch predictor learns one by heart. */
public final class Samples {
    private static final List<Domain.Status> STATUSES = List.of(Domain.Status.values());
    private static final int[] OFFSET_MINUTES = {0, 60, 120, -300, -480, 330};

    private final Random random = new Random(1);

    public <T> List<T> many(int count, Supplier<T> one) {
        return Stream.generate(one).limit(count).collect(Collectors.toCollection(ArrayList::new));
    }

    public Wire.OrderDto order(int lines) {
        ZoneOffset offset = ZoneOffset.ofTotalSeconds(60 * OFFSET_MINUTES[random.nextInt(OFFSET_MINUTES.length)]);
        return new Wire.OrderDto(
                uuid(),
                STATUSES.get(random.nextInt(STATUSES.size())).name(),
                DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(instant().atOffset(offset)),
                instant().toString(),
                date(),
                decimal(),
                new Wire.CustomerDto(uuid(), word(), word(), date()),
                address(),
                many(lines, () -> new Wire.LineDto(word(), word(), random.nextInt(9), decimal())));
    }

    public Wire.PaymentDto payment() {
        String booked = DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(instant().atOffset(ZoneOffset.UTC));
        return new Wire.PaymentDto(uuid(), instant().toString(), booked, date(), decimal(), word());
    }

    public Wire.TourDto tour(int stops) {
        return new Wire.TourDto(word(), random.nextDouble(), stop(), many(3, this::word), many(stops, this::stop));
    }

    private Wire.StopDto stop() {
        return new Wire.StopDto(word(), random.nextInt(60), random.nextInt(9), random.nextBoolean());
    }

    Contact.Dto contact() {
        return new Contact.Dto(word(), word(), random.nextInt(90), random.nextBoolean());
    }

    Wire.AddressDto address() {
        return new Wire.AddressDto(word(), word(), word(), word());
    }

    // Half have milliseconds.
    private Instant instant() {
        return Instant.ofEpochSecond(random.nextInt(2_000_000_000))
                .plusMillis(random.nextBoolean() ? random.nextInt(1000) : 0);
    }

    private String date() {
        return LocalDate.ofEpochDay(random.nextInt(25_000)).toString();
    }

    private String decimal() {
        return BigDecimal.valueOf(random.nextInt(random.nextBoolean() ? 10_000 : 1_000_000), 2)
                .toPlainString();
    }

    private String uuid() {
        return new UUID(random.nextLong(), random.nextLong()).toString();
    }

    private String word() {
        return Long.toString(random.nextLong() >>> 1, Character.MAX_RADIX);
    }
}
