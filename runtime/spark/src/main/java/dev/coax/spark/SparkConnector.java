package dev.coax.spark;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.ReadRepository;
import dev.coax.runtime.connect.PartialPull;
import dev.coax.spark.encode.Packing;
import dev.coax.spark.join.JoinedPull;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.spark.shuffle.Limits;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;

/**
 * Pulls one repository of a generated connector whose messages are data sets. Links resolve by joins.
 *
 * <pre>{@code
 * Dataset<Invoice> all = SparkConnector.of(() -> new BillingImpl(customers, invoices).invoices()).pull();
 * }</pre>
 */
public final class SparkConnector<T> {
    private static final int MOST_STRAYS_SHOWN = 1_000;

    private final SparkSession spark;
    private final Class<T> type;
    private final JoinedPull<T> joined;

    private SparkConnector(Maker<ReadRepository<T>> repository) {
        PartialPull<T> pull = PartialPull.of(repository.get());
        List<? extends SparkTable<?>> tables =
                pull.tables().stream().map(SparkTable::cast).toList();
        spark = tables.getFirst().session();
        type = pull.type();
        joined = new JoinedPull<>(
                () -> PartialPull.of(repository.get()),
                tables.stream().map(SparkTable::numbered).toList(),
                Limits.of(spark));
    }

    /** Reads the {@link SparkTable}s that the repository needs, and runs a join for each level of its links. */
    public static <T> SparkConnector<T> of(Maker<ReadRepository<T>> repository) {
        return new SparkConnector<>(repository);
    }

    /**
     * The objects, in the order of their messages. The first with a problem fails the job that reads it.
     *
     * @throws CoercionException if there are rows of a collection whose owner does not exist, or whose id repeats
     */
    public Dataset<T> pull() {
        return spark.createDataset(pullRdd().rdd(), Records.encoder(type));
    }

    /** As {@link #pull}, for objects that no data set can hold, such as records in a cycle. */
    public JavaRDD<T> pullRdd() {
        List<Problem> strays = joined.strays(Packing.PACKER::pack).stream()
                .flatMap(each -> each.take(MOST_STRAYS_SHOWN).stream())
                .map(Packing.PACKER::<Problem>read)
                .toList();
        if (!strays.isEmpty()) {
            throw new CoercionException(strays);
        }
        return joined.build(out -> new PartialPull.Sink<>(out, (_, problems) -> {
            throw new CoercionException(problems);
        }));
    }

    /** The objects that can be built. Each other is a reject, and so is each row of a collection whose owner does not exist. */
    public Sifted<Dataset<T>> sift() {
        JavaRDD<T> values = joined.build(out -> new PartialPull.Sink<>(out, (_, _) -> {}));
        List<JavaRDD<Reject>> rejects = new ArrayList<>();
        rejects.add(joined.build(
                out -> new PartialPull.Sink<>(_ -> {}, (origin, problems) -> out.accept(Reject.of(origin, problems)))));
        rejects.addAll(joined.strays(problem -> Reject.of(String.valueOf(problem.origin()), List.of(problem))));
        return new Sifted<>(
                spark.createDataset(values.rdd(), Records.encoder(type)), Reject.all(spark, Lambdas.union(rejects)));
    }
}
