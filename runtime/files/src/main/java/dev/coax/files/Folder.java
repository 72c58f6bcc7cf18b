package dev.coax.files;

import dev.coax.runtime.Staging;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Files that belong together, such as those of one connector.
 *
 * <pre>{@code
 * Folder export = Folder.at(Path.of("export"));
 * Shop shop = new ShopImpl(
 *         export.file("customers.csv", Csv.of(CustomerRowBinding.INSTANCE)),
 *         export.file("orders.jsonl.gz", Json.lines(OrderDto.class)));
 * }</pre>
 */
public final class Folder {
    private final Path path;
    private final AtomicReference<@Nullable Open> open = new AtomicReference<>();

    private record Open(Staging staging, Thread thread) {}

    private Folder(Path path) {
        this.path = path;
    }

    /** A folder that exists. */
    public static Folder at(Path path) {
        return new Folder(path);
    }

    /** A folder, which is created now if it is missing. */
    public static Folder create(Path path) {
        Failures.doing("create " + path, () -> Files.createDirectories(path));
        return new Folder(path);
    }

    /** One of its files. */
    public <T> FileRepository<T> file(String name, Format<T> format) {
        return format.file(path.resolve(name)).in(this);
    }

    /**
     * Its files whose names match a glob such as {@code *.xml}, read in the order of their names as one repository.
     * Hidden files are left out, and it is an error if none matches.
     */
    public <T> StreamRepository<T> files(String glob, Format<T> format) {
        String pattern = path.getFileSystem().getSeparator() + glob;
        String name = path + pattern;
        return new StreamRepository<>(
                format,
                name,
                Bytes.location(path) + pattern,
                () -> matching(glob, name),
                new MessageIds<>(format.type()));
    }

    private List<Bytes> matching(String glob, String name) {
        // Letter case is ignored, so that ORDER.XML is not passed over.
        var matcher = path.getFileSystem().getPathMatcher("glob:" + glob.toLowerCase(Locale.ROOT));
        try (Stream<Path> all = Files.list(path)) {
            List<Bytes> found = all.filter(file -> {
                        String own = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
                        return !own.startsWith(".")
                                && matcher.matches(path.getFileSystem().getPath(own))
                                && !Files.isDirectory(file);
                    })
                    .sorted()
                    .map(Bytes::of)
                    .toList();
            if (found.isEmpty()) {
                throw new IOException("no file has such a name");
            }
            return found;
        } catch (IOException e) {
            throw Failures.of("read " + name, e);
        }
    }

    /**
     * Runs work whose writes to this folder's files take effect only when it returns, and not at all if it throws or
     * any of them fails. Until then, pulls see the files as they were. The writes must come from this thread.
     */
    public <R> R inTransaction(Supplier<R> work) {
        if (transaction() != null) {
            return work.get();
        }
        return Staging.run(List.of(), staging -> {
            if (!open.compareAndSet(null, new Open(staging, Thread.currentThread()))) {
                throw busy();
            }
            try {
                return work.get();
            } finally {
                open.set(null);
            }
        });
    }

    /** As {@link #inTransaction(Supplier)}, for work with no result. */
    public void inTransaction(Runnable work) {
        var _ = inTransaction(() -> {
            work.run();
            return true;
        });
    }

    @Nullable
    Staging transaction() {
        Open now = open.get();
        if (now != null && now.thread() != Thread.currentThread()) {
            throw busy();
        }
        return now == null ? null : now.staging();
    }

    private IllegalStateException busy() {
        return new IllegalStateException("Another thread has a transaction in " + path);
    }
}
