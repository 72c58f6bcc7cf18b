package dev.coax.spark;

import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;

/**
 * Runs a generated converter over a data set or an RDD.
 *
 * <pre>{@code
 * Dataset<Order> orders = SparkConverter.of(OrderDtoCoercions::toOrder, Order.class).map(messages);
 * }</pre>
 */
public final class SparkConverter<S, T> {
    private final Function<S, T> converter;
    private final Class<T> target;

    private SparkConverter(Function<S, T> converter, Class<T> target) {
        this.converter = converter;
        this.target = target;
    }

    /** A converter, which goes to the executors. Keep an {@code @Integration} in a static field, since that does not travel. */
    public static <S, T> SparkConverter<S, T> of(Function<S, T> converter, Class<T> target) {
        return new SparkConverter<>(converter, target);
    }

    /** The converted values. The first record with a problem fails the job. */
    public Dataset<T> map(Dataset<S> sources) {
        return sources.map((MapFunction<S, T>) new Conversion<>(converter)::orThrow, Records.encoder(target));
    }

    /** As {@link #map(Dataset)}. */
    public JavaRDD<T> map(JavaRDD<S> sources) {
        return sources.map(new Conversion<>(converter)::orThrow);
    }

    /** The converted values, and a reject for each other record. Each of the two is one pass over the sources. */
    public Sifted<Dataset<T>> sift(Dataset<S> sources) {
        Conversion<S, T> conversion = new Conversion<>(converter);
        return new Sifted<>(
                sources.mapPartitions((MapPartitionsFunction<S, T>) conversion::values, Records.encoder(target)),
                sources.mapPartitions(
                        (MapPartitionsFunction<S, Reject>) conversion::rejects, Records.encoder(Reject.class)));
    }

    /** As {@link #sift(Dataset)}. */
    public Sifted<JavaRDD<T>> sift(JavaRDD<S> sources) {
        Conversion<S, T> conversion = new Conversion<>(converter);
        SparkSession spark =
                SparkSession.builder().sparkContext(sources.context()).getOrCreate();
        return new Sifted<>(
                sources.mapPartitions(conversion::values),
                Reject.all(spark, sources.mapPartitions(conversion::rejects)));
    }

    /** The sources that have problems, as they are, to be mended and run again. */
    public Dataset<S> unconverted(Dataset<S> sources) {
        return sources.filter((FilterFunction<S>) new Conversion<>(converter)::fails);
    }
}
