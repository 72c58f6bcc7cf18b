package dev.coax.files;

import dev.coax.files.spi.Input;
import dev.coax.files.spi.MessageReader;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.spi.Scanned;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds messages by key after one scan, which is repeated when a file has changed. */
final class FileIndex<T> implements Scanned.Index<T> {
    private final Format<T> format;
    private final String name;
    private final Supplier<List<Bytes>> inputs;
    private final BiConsumer<? super T, Consumer<@Nullable String>> keys;
    private final boolean followsChanges;
    private @Nullable Built<T> built;

    private record Built<T>(
            @Nullable Version version, KeyTable table, Kept<T> kept, AtomicReference<@Nullable Unreadable> firstBad) {}

    /**
     * An index of the inputs.
     *
     * @param followsChanges whether they are at most one file, whose state is worth asking for each time
     */
    FileIndex(
            Format<T> format,
            String name,
            Supplier<List<Bytes>> inputs,
            boolean followsChanges,
            BiConsumer<? super T, Consumer<@Nullable String>> keys) {
        this.format = format;
        this.name = name;
        this.inputs = inputs;
        this.followsChanges = followsChanges;
        this.keys = keys;
    }

    @Override
    public List<Scanned.Found<T>> find(List<String> wanted) {
        return search(wanted, null);
    }

    @Override
    public List<Scanned.Found<T>> find(List<String> wanted, Consumer<Unreadable> unreadable) {
        return search(wanted, unreadable);
    }

    private synchronized List<Scanned.Found<T>> search(List<String> wanted, @Nullable Consumer<Unreadable> unreadable) {
        try {
            Built<T> index = current(unreadable != null);
            Unreadable bad = index.firstBad().get();
            if (bad != null && unreadable == null) {
                throw new CoercionException(bad.problems());
            }
            IntStream.Builder numbers = IntStream.builder();
            Set<String> distinct = new HashSet<>(wanted);
            distinct.forEach(key -> index.table().forEach(key, numbers));
            List<Scanned.Found<T>> found = new ArrayList<>();
            int last = -1;
            for (int number : numbers.build().sorted().toArray()) {
                if (number != last) {
                    Scanned.Found<T> candidate = index.kept().get(number);
                    if (hasAny(candidate.message(), distinct)) {
                        found.add(candidate);
                    }
                }
                last = number;
            }
            if (bad != null && unreadable != null) {
                found.forEach(each -> keys.accept(each.message(), distinct::remove));
                if (!distinct.isEmpty()) {
                    unreadable.accept(bad);
                }
            }
            return found;
        } catch (IOException e) {
            throw Failures.of("read " + name, e);
        }
    }

    private boolean hasAny(T message, Set<String> wanted) {
        boolean[] any = {false};
        keys.accept(message, key -> any[0] |= wanted.contains(key));
        return any[0];
    }

    private Built<T> current(boolean readsOn) throws IOException {
        Version now = version();
        if (built != null && built.kept().isUsable() && Objects.equals(built.version(), now)) {
            return built;
        }
        if (built != null) {
            built.kept().discard();
            built = null;
        }
        Built<T> fresh = new Built<>(now, new KeyTable(), new Kept<>(), new AtomicReference<>());
        Scan.Result<T, T> adding = (message, reader, input) -> {
            int number = fresh.kept().add(message, reader, input);
            keys.accept(message, key -> {
                if (key != null) {
                    fresh.table().add(key, number);
                }
            });
            return message;
        };
        Consumer<Unreadable> noting = bad -> fresh.firstBad().compareAndSet(null, bad);
        try (Stream<T> all = Scan.of(format, inputs.get(), this::reader, adding, readsOn ? noting : null)) {
            all.forEach(_ -> {});
        } catch (RuntimeException e) {
            fresh.kept().discard();
            throw e;
        }
        built = fresh;
        return fresh;
    }

    private @Nullable Version version() throws IOException {
        List<Bytes> one = followsChanges ? inputs.get() : List.of();
        Path file = one.isEmpty() ? null : one.getFirst().file();
        return file == null ? null : Version.of(file);
    }

    private MessageReader<T> reader(Input input) throws IOException {
        MessageReader<T> excerpts = format.excerpts(input);
        return excerpts != null ? excerpts : format.reader(input);
    }
}
