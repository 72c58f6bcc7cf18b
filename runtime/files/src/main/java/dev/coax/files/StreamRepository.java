package dev.coax.files;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Described;
import dev.coax.runtime.IdReadRepository;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.query.Queryable;
import dev.coax.runtime.spi.Scanned;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The messages in some files or in a stream, as a repository that can be read. A pull streams them in constant memory,
 * and fails with a {@link CoercionException} where it meets bad input.
 */
public sealed class StreamRepository<T> implements IdReadRepository<T>, Described, Scanned<T>, Queryable
        permits FileRepository {
    final Format<T> format;
    final MessageIds<T> ids;

    private final String name;
    private final String location;
    private final Supplier<List<Bytes>> inputs;

    StreamRepository(Format<T> format, String name, String location, Supplier<List<Bytes>> inputs, MessageIds<T> ids) {
        this.format = format;
        this.name = name;
        this.location = location;
        this.inputs = inputs;
        this.ids = ids;
    }

    /** This repository, for messages whose id is no {@code @Identifier} of text, a whole number or a UUID. */
    public StreamRepository<T> keyedBy(Function<? super T, @Nullable String> idOf) {
        return new StreamRepository<>(format, name, location, inputs, ids.keyedBy(idOf));
    }

    @Override
    public final Stream<T> pull() {
        return Scan.<T, T>of(format, inputs(), format::reader, (message, _, _) -> message);
    }

    /**
     * Streams every message, converted. Problems of the conversion name their places too. The converter may run on
     * several threads at once, and ahead of the stream.
     */
    public final <R> Stream<R> pull(Function<? super T, ? extends R> converter) {
        return Scan.converted(format, inputs(), converter);
    }

    /** Reads everything, to find the messages with these ids. */
    @Override
    public List<T> pullId(List<String> wanted) {
        ids.require();
        Set<String> distinct = new HashSet<>(wanted);
        try (Stream<T> all = pull()) {
            return all.filter(message -> distinct.contains(ids.of(message))).toList();
        }
    }

    /** Never: to find any key it must read everything, so a query does best to read it once. */
    @Override
    public final boolean findsBy(String property) {
        return false;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String location() {
        return location;
    }

    @Override
    public final String nameOf(String property) {
        return format.nameOf(property);
    }

    @Override
    public final Stream<Found<T>> scan() {
        return Scan.<T, Found<T>>of(format, inputs(), format::reader, Scan::found);
    }

    /** Reads on past a bad record where the format can find the next. The id of that record is not told. */
    @Override
    public final Stream<Found<T>> scan(Consumer<Unreadable> unreadable) {
        return Scan.<T, Found<T>>of(format, inputs(), format::reader, Scan::found, unreadable);
    }

    @Override
    public final Index<T> index(BiConsumer<? super T, Consumer<@Nullable String>> keys) {
        return new FileIndex<>(format, name, this::inputs, this instanceof FileRepository, keys);
    }

    List<Bytes> inputs() {
        return inputs.get();
    }
}
