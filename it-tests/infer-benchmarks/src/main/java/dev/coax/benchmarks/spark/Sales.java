package dev.coax.benchmarks.spark;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.Settle;
import dev.coax.Source;
import dev.coax.Warehouse;
import dev.coax.runtime.ReadRepository;
import dev.coax.warehouse.Merged;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;

/** The messages and the domain of the benchmarks on data sets. */
public final class Sales {
    private Sales() {}

    public record Customer(
            @Identifier String email, @Identifier String phone, String name) {}

    public record Payment(UUID reference, String note, LocalDate due, Instant paid, BigDecimal amount, int count) {}

    public record Sale(String note, Customer customer, LocalDate due) {}

    @Coerces(to = Payment.class)
    public record PaymentRow(String reference, String note, String due, String paid, String amount, int count) {}

    /** A message that is only copied. */
    @Coerces(to = Label.class)
    public record LabelRow(long code, String note, int count) {}

    public record Label(long code, String note, int count) {}

    @Coerces(to = Customer.class)
    public record CustomerRow(@Identifier long id, String email, String phone, String name) {}

    @Coerces(to = Sale.class)
    public record SaleRow(
            @Identifier long id,
            String note,
            @Identifier(Customer.class) long customerId,
            String due) {}

    @Connector(messages = {CustomerRow.class, SaleRow.class})
    public interface Shop {
        ReadRepository<Sale> sales();
    }

    @Warehouse
    @Settle(of = Customer.class, by = "least")
    public interface Crm {
        @Source(of = Customer.class)
        ReadRepository<CustomerRow> customers();

        Merged merged();

        static String least(List<String> values) {
            return values.getFirst();
        }
    }

    static PaymentRow payment(long row) {
        SplittableRandom random = new SplittableRandom(row);
        return new PaymentRow(
                new UUID(random.nextLong(), random.nextLong()).toString(),
                "payment " + row,
                day(random),
                Instant.ofEpochMilli(random.nextLong(1_800_000_000_000L)).toString(),
                BigDecimal.valueOf(random.nextLong(10_000_000), 2).toString(),
                random.nextInt(100));
    }

    static LabelRow label(long row) {
        return new LabelRow(row, "label " + row, (int) (row % 100));
    }

    /** Four rows in a row are one customer, through a chain of addresses and numbers. */
    static CustomerRow customer(long row) {
        return new CustomerRow(
                row, "c" + row / 2 + "@shop.example", row / 4 + "-" + (row % 4 + 1) / 2, "customer " + row / 4);
    }

    static SaleRow sale(long row, long customers) {
        SplittableRandom random = new SplittableRandom(row);
        return new SaleRow(row, "sale " + row, random.nextLong(customers), day(random));
    }

    private static String day(SplittableRandom random) {
        return LocalDate.ofEpochDay(random.nextInt(21_000)).toString();
    }
}
