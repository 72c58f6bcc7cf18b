package dev.coax.migrate.table;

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

/** Zeroed memory outside the heap that grows. Past a small size it is a temporary file, which the system can page. */
final class Scratch implements AutoCloseable {
    private static final long SMALLEST = 1 << 10;
    private static final long LARGEST_IN_MEMORY = 1 << 20;

    private MemorySegment memory = MemorySegment.NULL;
    private @Nullable Arena arena;
    private @Nullable FileChannel file;

    MemorySegment memory() {
        return memory;
    }

    /** The memory, at least this long. What it held stays, but earlier segments end. */
    MemorySegment atLeast(long bytes) {
        if (bytes > memory.byteSize()) {
            grow(Math.max(SMALLEST, Long.highestOneBit(bytes - 1) * 2));
        }
        return memory;
    }

    @SuppressWarnings("MustBeClosedChecker") // The next growth closes it, or close().
    private void grow(long size) {
        Arena next = Arena.ofConfined();
        boolean wasMapped = file != null;
        MemorySegment larger = size <= LARGEST_IN_MEMORY ? next.allocate(size, Long.BYTES) : map(size, next);
        if (!wasMapped) {
            larger.copyFrom(memory);
        }
        if (arena != null) {
            arena.close();
        }
        arena = next;
        memory = larger;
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
