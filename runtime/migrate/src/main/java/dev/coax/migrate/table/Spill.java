package dev.coax.migrate.table;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Zeroed longs in a temporary file that grows, which the system can page. */
final class Spill implements AutoCloseable {
    private static final long SMALLEST = 1 << 16;

    private MemorySegment memory = MemorySegment.NULL;
    private @Nullable Arena arena;
    private @Nullable FileChannel file;

    long get(long index) {
        return memory.getAtIndex(JAVA_LONG, index);
    }

    void set(long index, long value) {
        memory.setAtIndex(JAVA_LONG, index, value);
    }

    /** Makes room for at least so many longs, and returns for how many. */
    @SuppressWarnings("MustBeClosedChecker") // The next growth closes it, or close().
    long grow(long count) {
        long bytes = Math.max(SMALLEST, Long.highestOneBit(count - 1) * 2 * Long.BYTES);
        Arena next = Arena.ofConfined();
        memory = map(bytes, next);
        if (arena != null) {
            arena.close();
        }
        arena = next;
        return bytes / Long.BYTES;
    }

    private MemorySegment map(long size, Arena scope) {
        try {
            // A full disk would show only as a fault on some later write to the memory.
            Path folder = Path.of(System.getProperty("java.io.tmpdir"));
            if (Files.getFileStore(folder).getUsableSpace() < size - memory.byteSize()) {
                throw new IOException(folder + " is nearly full");
            }
            if (file == null) {
                file = FileChannel.open(Files.createTempFile("coax", ".ids"), READ, WRITE, DELETE_ON_CLOSE);
            }
            return file.map(FileChannel.MapMode.READ_WRITE, 0, size, scope);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot keep ids in java.io.tmpdir: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        if (arena != null) {
            arena.close();
        }
        arena = null;
        memory = MemorySegment.NULL;
        try (FileChannel _ = file) {
            file = null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
