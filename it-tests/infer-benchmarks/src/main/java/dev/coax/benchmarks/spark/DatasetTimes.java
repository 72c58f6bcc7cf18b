package dev.coax.benchmarks.spark;

import dev.coax.benchmarks.infer.Turns;
import dev.coax.benchmarks.spark.Sales.Customer;
import dev.coax.benchmarks.spark.Sales.CustomerRow;
import dev.coax.benchmarks.spark.Sales.Label;
import dev.coax.benchmarks.spark.Sales.LabelRow;
import dev.coax.benchmarks.spark.Sales.Payment;
import dev.coax.benchmarks.spark.Sales.PaymentRow;
import dev.coax.benchmarks.spark.Sales.SaleRow;
import dev.coax.runtime.IdRepository;
import dev.coax.runtime.InMemoryRepository;
import dev.coax.spark.Records;
import dev.coax.spark.SparkConnector;
import dev.coax.spark.SparkConverter;
import dev.coax.spark.SparkTable;
import dev.coax.spark.SparkWarehouse;
import dev.coax.spark.it.Cluster;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints the times of converting, following links and linking records on a cluster as a table. */
@Command(
        name = "run",
        mixinStandardHelpOptions = true,
        description = "Times work on data sets, on two executors in JVMs of their own.")
public final class DatasetTimes implements Callable<Integer> {
    private static final int PARTITIONS = 4;

    enum Work {
        CONVERT,
        LINKS,
        LINKING
    }

    @Parameters(description = "Any of ${COMPLETION-CANDIDATES}; by default, all.")
    private List<Work> works = List.of(Work.values());

    @Option(names = "--rows", split = ",", description = "Default: ${DEFAULT-VALUE}.")
    private List<Long> sizes = List.of(100_000L, 1_000_000L);

    @Option(names = "--rounds", description = "Default: ${DEFAULT-VALUE}. Converting takes three times as many.")
    private int rounds = 2;

    private DatasetTimes() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new DatasetTimes())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        SparkSession spark = Cluster.forTiming();
        System.out.println("| Work | Rows | Contender | Seconds |");
        for (Work work : works) {
            for (long size : sizes) {
                switch (work) {
                    case CONVERT -> convert(spark, size);
                    case LINKS -> links(spark, size);
                    case LINKING -> linking(spark, size);
                }
                spark.catalog().clearCache();
            }
        }
        return 0;
    }

    private static <M> Dataset<M> cached(SparkSession spark, long size, MapFunction<Long, M> make, Class<M> type) {
        Dataset<M> rows = spark.range(0, size, 1, PARTITIONS)
                .map(make, Records.encoder(type))
                .cache();
        var _ = rows.count();
        return rows;
    }

    private void convert(SparkSession spark, long size) throws Exception {
        Dataset<PaymentRow> rows = cached(spark, size, Sales::payment, PaymentRow.class);
        SparkConverter<PaymentRow, Payment> coax =
                SparkConverter.of(Sales_PaymentRowCoercions::toPayment, Payment.class);
        Map<String, Supplier<Dataset<?>>> payments = new LinkedHashMap<>();
        payments.put("Coax", () -> withPlainAmount(coax.map(rows)));
        payments.put("Coax, with rejects", () -> withPlainAmount(coax.sift(rows).values()));
        payments.put(
                "By hand, to records",
                () -> withPlainAmount(rows.map(
                        (MapFunction<PaymentRow, Payment>) DatasetTimes::byHand, Records.encoder(Payment.class))));
        payments.put(
                "By hand, to beans",
                () -> rows.map(
                        (MapFunction<PaymentRow, PaymentBean>) PaymentBean::of, Encoders.bean(PaymentBean.class)));
        race("Payments", size, payments, 3 * rounds);

        JavaRDD<PaymentRow> rdd = rows.javaRDD();
        long expected = digest(rdd.map(DatasetTimes::byHand));
        Map<String, Callable<Boolean>> runs = new LinkedHashMap<>();
        runs.put("Coax", () -> digest(coax.map(rdd)) == expected);
        runs.put("By hand", () -> digest(rdd.map(DatasetTimes::byHand)) == expected);
        print("Payments in an RDD", size, runs, 3 * rounds);

        Dataset<LabelRow> plain = cached(spark, size, Sales::label, LabelRow.class);
        SparkConverter<LabelRow, Label> copier = SparkConverter.of(Sales_LabelRowCoercions::toLabel, Label.class);
        Map<String, Supplier<Dataset<?>>> labels = new LinkedHashMap<>();
        labels.put("Coax", () -> copier.map(plain));
        labels.put("Coax, with rejects", () -> copier.sift(plain).values());
        labels.put(
                "By hand, to records",
                () -> plain.map(
                        (MapFunction<LabelRow, Label>) row -> new Label(row.code(), row.note(), row.count()),
                        Records.encoder(Label.class)));
        race("Plain copies", size, labels, 3 * rounds);
    }

    private static Payment byHand(PaymentRow row) {
        return new Payment(
                UUID.fromString(row.reference()),
                row.note(),
                LocalDate.parse(row.due()),
                Instant.parse(row.paid()),
                new BigDecimal(row.amount()),
                row.count());
    }

    private static Dataset<Row> withPlainAmount(Dataset<Payment> payments) {
        return payments.withColumn("amount", functions.col("amount.value"));
    }

    private static long digest(JavaRDD<Payment> payments) {
        return payments.map(payment -> (long) payment.hashCode()).fold(0L, Long::sum);
    }

    private void links(SparkSession spark, long size) throws Exception {
        Dataset<CustomerRow> customers = cached(spark, size / 4, Sales::customer, CustomerRow.class);
        Dataset<SaleRow> sales = cached(spark, size, row -> Sales.sale(row, size / 4), SaleRow.class);
        Map<String, Supplier<Dataset<?>>> contenders = new LinkedHashMap<>();
        contenders.put("Coax", () -> {
            SparkTable<CustomerRow> first = SparkTable.of(customers);
            SparkTable<SaleRow> second = SparkTable.of(sales);
            return SparkConnector.of(() -> new Sales_ShopImpl(first, second).sales())
                    .pull();
        });
        contenders.put(
                "Spark SQL, unchecked",
                () -> sales.join(customers, sales.col("customerId").equalTo(customers.col("id")))
                        .selectExpr("note", "struct(email, phone, name) as customer", "cast(due as date) as due"));
        race("Links", size, contenders, rounds);
    }

    private void linking(SparkSession spark, long size) throws Exception {
        Dataset<CustomerRow> customers = cached(spark, size, Sales::customer, CustomerRow.class);
        Map<String, Callable<Boolean>> runs = new LinkedHashMap<>();
        IdRepository<CustomerRow> local = InMemoryRepository.withoutIds();
        local.push(LongStream.range(0, size).mapToObj(Sales::customer).toList());
        LongSupplier alone = () -> new Sales_CrmImpl(local)
                .merged().entities(Customer.class).stream()
                        .mapToLong(entity -> digest(entity.number(), entity.get("email")))
                        .sum();
        long expected = alone.getAsLong();
        runs.put("Coax", () -> {
            SparkTable<CustomerRow> table = SparkTable.of(customers);
            return SparkWarehouse.link(() -> new Sales_CrmImpl(table).merged())
                            .entities(Customer.class)
                            .javaRDD()
                            .map(row -> digest(row.getLong(0), row.getAs("email")))
                            .fold(0L, Long::sum)
                    == expected;
        });
        runs.put("Coax, on the driver alone", () -> alone.getAsLong() == expected);
        print("Linking", size, runs, rounds);
    }

    private static long digest(long number, @Nullable Object email) {
        return number * Objects.hashCode(email);
    }

    /** Each contender must give the rows of the last, by a sum of their hashes, which also makes it compute every column. */
    private static void race(String work, long size, Map<String, Supplier<Dataset<?>>> contenders, int rounds)
            throws Exception {
        long expected = digest(List.copyOf(contenders.values()).getLast().get());
        Map<String, Callable<Boolean>> runs = new LinkedHashMap<>();
        contenders.forEach((name, rows) -> runs.put(name, () -> digest(rows.get()) == expected));
        print(work, size, runs, rounds);
    }

    private static long digest(Dataset<?> rows) {
        String columns = Stream.of(rows.columns()).sorted().collect(Collectors.joining(", "));
        return rows.selectExpr("sum(hash(" + columns + "))").first().getLong(0);
    }

    private static void print(String work, long size, Map<String, Callable<Boolean>> runs, int rounds)
            throws Exception {
        Map<String, Double> seconds = Turns.fastest(runs, rounds);
        runs.keySet()
                .forEach(name -> System.out.printf(
                        Locale.ROOT, "| %s | %,d | %s | %.3f |%n", work, size, name, seconds.get(name)));
    }
}
