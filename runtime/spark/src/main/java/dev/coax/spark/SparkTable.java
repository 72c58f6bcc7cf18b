package dev.coax.spark;

import dev.coax.runtime.Described;
import dev.coax.runtime.IdRepository;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.spark.shuffle.Numbered;
import java.io.Serializable;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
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
    private static final ScopedValue<Boolean> UNREAD = ScopedValue.newInstance();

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

    static <R> R unread(Supplier<R> make) {
        return ScopedValue.where(UNREAD, true).call(make::get);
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
            numbered = Numbered.of(name, messages().javaRDD());
        }
        return numbered;
    }

    @Override
    public String name() {
        return name;
    }

    /** Streams the messages to the driver, a partition at a time. */
    @Override
    public Stream<M> pull() {
        return UNREAD.isBound() ? Stream.empty() : Lambdas.stream(messages().toLocalIterator());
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
