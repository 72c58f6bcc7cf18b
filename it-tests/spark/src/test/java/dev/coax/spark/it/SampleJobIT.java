package dev.coax.spark.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.apache.spark.sql.Encoders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleJobIT {
    private static final Path SAMPLE =
            Path.of("../../sample-spark").toAbsolutePath().normalize();

    @Test
    void kryoWithoutTheRegistratorIsRefused(@TempDir Path out) throws Exception {
        Submit.Result result = Submit.run(
                "--master",
                "local[1]",
                "--conf",
                "spark.serializer=org.apache.spark.serializer.KryoSerializer",
                SAMPLE.resolve("target/coax-spark-sample.jar").toString(),
                SAMPLE.resolve("data").toString(),
                out.toString());

        assertThat(result.status()).isNotZero();
        assertThat(result.err()).contains("spark.kryo.registrator must name dev.coax.spark.RecordRegistrator");
    }

    @Test
    void theJobRunsOnAClusterThatHasOnlySpark(@TempDir Path out) throws Exception {
        Submit.Result result = Submit.run(
                "--conf",
                "spark.serializer=org.apache.spark.serializer.KryoSerializer",
                "--conf",
                "spark.kryo.registrator=dev.coax.spark.RecordRegistrator",
                SAMPLE.resolve("target/coax-spark-sample.jar").toString(),
                SAMPLE.resolve("data").toString(),
                out.toString());

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(result.out()).contains("type of orders: ", "orders: 4", "customers: 3", "rejects: 3");
        assertThat(Cluster.spark().read().parquet(out + "/customers").collectAsList())
                .map(row -> row.<String>getAs("name"))
                .containsExactlyInAnyOrder("Acme Tools Ltd", "Corner Bakery", "Harbour Books");
        assertThat(Cluster.spark()
                        .read()
                        .parquet(out + "/rejects")
                        .selectExpr("origin")
                        .as(Encoders.STRING())
                        .collectAsList())
                .map(origin -> origin.replaceFirst(" of partition \\d", ""))
                .containsExactlyInAnyOrder("OrderDto 104", "OrderDto 105", "row 6, in orders.jsonl");
    }
}
