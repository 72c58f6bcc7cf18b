package dev.coax.spark;

import dev.coax.runtime.Described;
import dev.coax.runtime.IdRepository;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.spark.shuffle.Numbered;
import java.io.Serializable;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * A data set of messages, in the place of their repository. Give it to a generated constructor, in the function that {@link
 * SparkConnector} or {@link SparkWarehouse} takes. It cannot be written to.
 */
public final class SparkTable<M> implements IdRepository<M>, Described, Serializable {
    private static final long serialVersionUID = 1L;

    /** Bound while a warehouse is made only for its schema. */
    private static final ScopedValue<Runnable> UNREAD = ScopedValue.newInstance();

    private final String name;

    /** Null on an executor. */
    private final transient @Nullable Dataset<M> messages;

    private transient @Nullable Numbered numbered;

    private SparkTable(String name, Dataset<M> messages) {
        this.name = name;
        this.messages = messages;
    }

    /** A table of these messages. Problems name its records after their class, as in {@code TrackRow 17}. */
    public static <M> SparkTable<M> of(Dataset<M> messages) {
        return new SparkTable<>(messages.encoder().clsTag().runtimeClass().getSimpleName(), messages);
    }

    static SparkTable<?> cast(Object repository) {
        if (repository instanceof SparkTable<?> table) {
            return table;
        }
        throw new IllegalArgumentException("On Spark each repository must be a SparkTable, but one is a "
                + repository.getClass().getName());
    }

    /** Makes something while each table is empty, and tells of each pull. */
    static <R> R unread(Supplier<R> make, Runnable onPull) {
        return ScopedValue.where(UNREAD, onPull).call(make::get);
    }

    private Dataset<M> messages() {
        if (messages == null) {
            throw new IllegalStateException(name + " is a data set, which a task cannot read");
        }
        return messages;
    }

    SparkSession session() {
        return messages().sparkSession();
    }

    synchronized Numbered numbered() {
        if (numbered == null) {
            requireRegistrator(messages().sparkSession().sparkContext().getConf());
            numbered = Numbered.of(name, messages().javaRDD());
        }
        return numbered;
    }

    /** Tasks answer the driver with records, which Kryo cannot read by itself. */
    private static void requireRegistrator(SparkConf settings) {
        String registrator = RecordRegistrator.class.getName();
        if (settings.get("spark.serializer", "").contains("Kryo")
                && !settings.get("spark.kryo.registrator", "").contains(registrator)) {
            throw new IllegalStateException(
                    "With Kryo as spark.serializer, spark.kryo.registrator must name " + registrator);
        }
    }

    @Override
    public String name() {
        return name;
    }

    /** Streams the messages to the driver, a partition at a time. */
    @Override
    public Stream<M> pull() {
        if (UNREAD.isBound()) {
            UNREAD.get().run();
            return Stream.empty();
        }
        return Lambdas.stream(messages().toLocalIterator());
    }

    @Override
    public List<M> pullId(List<String> ids) {
        throw new UnsupportedOperationException(name + " is a data set; follow links into it with a SparkConnector");
    }

    @Override
    public void push(List<M> values) {
        throw readOnly();
    }

    @Override
    public List<String> pushId(List<M> values) {
        throw readOnly();
    }

    private UnsupportedOperationException readOnly() {
        return new UnsupportedOperationException(name + " is a data set, which cannot be written to");
    }
}
