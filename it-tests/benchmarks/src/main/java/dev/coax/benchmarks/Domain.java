package dev.coax.benchmarks;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.NullUnmarked;

/** The typed side of the benchmarks' conversions. */
public final class Domain {
    private Domain() {}

    public enum Status {
        OPEN,
        PAID,
        SHIPPED,
        CANCELLED
    }

    public record Address(String street, String city, String zip, String country) {}

    public record Customer(UUID id, String name, String email, LocalDate born) {}

    public record Line(String sku, String title, int quantity, BigDecimal price) {}

    public record Order(
            UUID id,
            Status status,
            OffsetDateTime placedAt,
            Instant updatedAt,
            LocalDate due,
            BigDecimal total,
            Customer customer,
            Address address,
            List<Line> lines) {}

    public record Payment(
            UUID id, Instant at, LocalDateTime booked, LocalDate valueDate, BigDecimal amount, String payer) {}

    @NullUnmarked
    public record Stop(String name, int minutes, long parcels, boolean signed) {}

    @NullUnmarked
    public record Tour(String driver, double kilometres, Stop depot, List<String> tags, List<Stop> stops) {}
}
