package dev.coax.benchmarks.json;

import dev.coax.Coerces;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;

/** A shape that nothing was tuned on: records with typed properties, coordinates, and a list of events. */
public final class Shipments {
    private static final List<String> TOWNS = List.of("Leeds", "Graz", "Porto", "Malmö", "Lyon");

    private final Random random = new Random(3);

    public enum Stage {
        ACCEPTED,
        SORTED,
        DELIVERED
    }

    public record Scan(Instant at, Stage stage, String town, double latitude, double longitude) {}

    public record Shipment(
            UUID id, String carrier, LocalDate promised, long grams, boolean insured, List<Scan> scans) {}

    public record ScanJson(Instant at, String stage, String town, double latitude, double longitude) {}

    @Coerces(to = Shipment.class)
    public record ShipmentJson(
            UUID id, String carrier, LocalDate promised, int grams, boolean insured, List<ScanJson> scans) {}

    ShipmentJson next() {
        return new ShipmentJson(
                new UUID(random.nextLong(), random.nextLong()),
                "Carrier " + random.nextInt(40),
                LocalDate.ofEpochDay(random.nextLong(19_000, 21_000)),
                random.nextInt(30_000),
                random.nextBoolean(),
                Stream.generate(this::scan).limit(random.nextLong(1, 7)).toList());
    }

    private ScanJson scan() {
        return new ScanJson(
                Instant.ofEpochMilli(random.nextLong(1_600_000_000_000L, 1_800_000_000_000L)),
                Stage.values()[random.nextInt(3)].name(),
                TOWNS.get(random.nextInt(TOWNS.size())),
                random.nextInt(35_000_000, 60_000_000) / 1e6,
                random.nextInt(-9_000_000, 25_000_000) / 1e6);
    }
}
