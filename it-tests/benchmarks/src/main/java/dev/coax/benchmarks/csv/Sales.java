package dev.coax.benchmarks.csv;

import com.univocity.parsers.annotations.Parsed;
import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Row;
import dev.coax.csv.Csv;
import dev.coax.runtime.ReadRepository;
import java.io.InputStream;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** A business export: numbers, money, a date, an enum and short text. */
public final class Sales {
    public enum Status {
        OPEN,
        PAID,
        SHIPPED
    }

    public record Sale(
            long number,
            String customer,
            String product,
            int quantity,
            BigDecimal price,
            LocalDate day,
            Status status,
            boolean gift) {}

    @Row(table = "sale")
    @Coerces(to = Sale.class, from = Sale.class)
    public record Message(
            long number,
            String customer,
            String product,
            int quantity,
            BigDecimal price,
            LocalDate day,
            Status status,
            boolean gift) {}

    @Connector(messages = Message.class)
    interface Source {
        ReadRepository<Sale> all();
    }

    /** The peers' message. univocity has no java.time, so MapStruct reads the date. */
    @SuppressWarnings("NullAway.Init")
    public static final class Bean {
        @Parsed
        public long number;

        @Parsed
        public String customer;

        @Parsed
        public String product;

        @Parsed
        public int quantity;

        @Parsed
        public BigDecimal price;

        @Parsed
        public String day;

        @Parsed
        public Status status;

        @Parsed
        public boolean gift;
    }

    private Sales() {}

    public static Sale sample(Random random) {
        return new Sale(
                random.nextInt(10_000_000),
                Words.name(random),
                Words.phrase(random, 2),
                1 + random.nextInt(200),
                BigDecimal.valueOf(random.nextInt(10_000) * 10 + 9, 2),
                LocalDate.ofEpochDay(18_000 + random.nextInt(2000)),
                Status.values()[random.nextInt(3)],
                random.nextInt(10) == 0);
    }

    static Shape.Pass throughConnector(Callable<InputStream> input, Consumer<Object> results) {
        ReadRepository<Message> messages = Csv.of(Sales_MessageBinding.INSTANCE).source("rows.csv", input);
        return () -> Shape.drain(new Sales_SourceImpl(messages).all().pull(), results);
    }

    static Shape<Message, Bean, Sale> shape() {
        MapStructRows mapper = new MapStructRowsImpl();
        return new Shape<>(
                Sales_MessageBinding.INSTANCE,
                Sales_MessageCoercions::toSale,
                Sales_MessageCoercions::fromSale,
                Bean.class,
                mapper::toSale,
                mapper::toBean,
                Sales::sample);
    }
}
