package dev.coax.sample.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coax.infer.Equivalence;
import dev.coax.infer.Inference;
import dev.coax.infer.Summary;
import dev.coax.json.Json;
import dev.coax.spark.Reject;
import dev.coax.spark.Sifted;
import dev.coax.spark.SparkConnector;
import dev.coax.spark.SparkConverter;
import dev.coax.spark.SparkInference;
import dev.coax.spark.SparkTable;
import dev.coax.spark.SparkWarehouse;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;

/** Reads a shop's exports from one folder, and writes its orders, customers and rejects into another. */
public final class ShopJob {
    private static final Json<CustomerDto> CUSTOMER = Json.document(CustomerDto.class);
    private static final Json<OrderDto> ORDER = Json.document(OrderDto.class);

    private ShopJob() {}

    public static void main(String[] arguments) {
        if (arguments.length != 2) {
            System.err.println("Usage: spark-submit coax-spark-sample.jar INPUT_FOLDER OUTPUT_FOLDER");
            System.exit(2);
        }
        SparkSession spark = SparkSession.builder().appName("Coax sample").getOrCreate();
        try {
            run(spark, arguments[0], arguments[1]);
        } finally {
            spark.stop();
        }
    }

    private static void run(SparkSession spark, String in, String out) {
        Summary summary = SparkInference.of(Inference.by(Equivalence.KIND)).ofFiles(spark, in + "/orders.jsonl");
        System.out.println("type of orders: " + summary.type());

        Sifted<Dataset<CustomerDto>> customerLines = SparkConverter.of(
                        (String line) -> CUSTOMER.read(line.getBytes(UTF_8)), CustomerDto.class)
                .sift(lines(spark, in + "/customers.jsonl"));
        Sifted<Dataset<OrderDto>> orderLines = SparkConverter.of(
                        (String line) -> ORDER.read(line.getBytes(UTF_8)), OrderDto.class)
                .sift(lines(spark, in + "/orders.jsonl"));
        SparkTable<CustomerDto> customerTable = SparkTable.of(customerLines.values());
        SparkTable<OrderDto> orderTable = SparkTable.of(orderLines.values());

        Sifted<Dataset<Order>> orders = SparkConnector.of(() -> new ShopImpl(customerTable, orderTable).orders())
                .sift();
        System.out.println("orders: " + write(orders.values(), out + "/orders"));

        SparkWarehouse customers = SparkWarehouse.link(() -> new CustomersImpl(customerTable).merged());
        System.out.println("customers: " + write(customers.entities(Customer.class), out + "/customers"));

        Dataset<Reject> rejects =
                customerLines.rejects().union(orderLines.rejects()).union(orders.rejects());
        System.out.println("rejects: " + write(rejects, out + "/rejects"));
    }

    private static Dataset<String> lines(SparkSession spark, String file) {
        return spark.read().textFile(file).where("trim(value) <> ''");
    }

    /** Writes Parquet, and counts what has arrived. */
    private static long write(Dataset<?> rows, String folder) {
        rows.write().parquet(folder);
        return rows.sparkSession().read().parquet(folder).count();
    }
}
