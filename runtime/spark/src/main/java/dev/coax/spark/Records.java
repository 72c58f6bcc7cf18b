package dev.coax.spark;

import dev.coax.spark.encode.Binding;
import dev.coax.spark.encode.Encoding;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Row;

/** Lets a {@code Dataset} hold Java records, for which Spark has no encoder. What is stored comes back equal. */
public final class Records {
    private Records() {}

    /**
     * The encoder for a public type. A record has a column for each component; what has no type in Spark is packed as bytes.
     * A value that its column would round fails the job.
     */
    public static <T> Encoder<T> encoder(Class<T> type) {
        return Encoding.of(type, null);
    }

    /**
     * The rows of a table as records. Names match whatever their case, spaces and underscores, and other columns are ignored.
     *
     * @throws IllegalArgumentException if a column is missing, or of a type that would need a cast which can change a value
     */
    public static <T> Dataset<T> from(Dataset<Row> rows, Class<T> type) {
        return Binding.of(rows, type);
    }
}
