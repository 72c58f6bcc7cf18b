package dev.coax.benchmarks.migrate;

import dev.coax.Coerces;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The ontology of the shop. */
interface Trade {
    enum Tier {
        BASIC,
        SILVER,
        GOLD
    }

    enum Status {
        OPEN,
        PAID,
        SHIPPED,
        CANCELLED
    }

    record Money(@Coerces BigDecimal amount) {
        @Coerces
        static Money ofCents(long cents) {
            return new Money(BigDecimal.valueOf(cents, 2));
        }
    }

    record Category(String name) {}

    record Product(Category category, String sku, String title, Money price) {}

    record Customer(
            String name,
            String email,
            @Nullable LocalDate born,
            Tier tier,
            @Nullable Customer referrer,
            Set<Product> wishes) {}

    record Line(Product product, int quantity, Money price) {}

    record Order(Customer customer, Instant placed, Status status, List<Line> lines) {}
}
