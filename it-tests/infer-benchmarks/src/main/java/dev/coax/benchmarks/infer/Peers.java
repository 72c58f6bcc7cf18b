package dev.coax.benchmarks.infer;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Properties;
import java.util.Set;
import org.apache.spark.sql.SparkSession;

/** Spark and DuckDB, started once. Each infers a schema from every row, and gives its columns. */
final class Peers implements AutoCloseable {
    final SparkSession spark;

    private final Connection duckdb;

    Peers(int threads) throws SQLException {
        spark = SparkSession.builder()
                .master("local[" + threads + "]")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .getOrCreate();
        Properties settings = new Properties();
        settings.setProperty("threads", Integer.toString(threads));
        settings.setProperty("autoinstall_known_extensions", "false");
        duckdb = DriverManager.getConnection("jdbc:duckdb:", settings);
    }

    static Set<String> columns(SparkSession spark, Path file) {
        spark.conf().set("spark.sql.caseSensitive", true);
        // Naming the line end spares Spark the search for the other kinds.
        return Set.of(spark.read().option("lineSep", "\n").json(file.toString()).columns());
    }

    Set<String> duckdb(Path file) throws SQLException {
        // Without the last two, sparse keys would come back as one map.
        String sql = "DESCRIBE SELECT * FROM read_json(?, format = 'newline_delimited', sample_size = -1,"
                + " field_appearance_threshold = 0, map_inference_threshold = -1)";
        try (PreparedStatement statement = duckdb.prepareStatement(sql)) {
            statement.setString(1, file.toString());
            Set<String> columns = new HashSet<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    columns.add(rows.getString("column_name"));
                }
            }
            return columns;
        }
    }

    @Override
    public void close() throws SQLException {
        spark.stop();
        duckdb.close();
    }
}
