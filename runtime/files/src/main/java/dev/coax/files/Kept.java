package dev.coax.files;

import dev.coax.files.spi.ExcerptReader;
import dev.coax.files.spi.Input;
import dev.coax.files.spi.MessageReader;
import dev.coax.runtime.spi.Position;
import dev.coax.runtime.spi.Scanned.Found;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The messages of one scan by their number: the first few megabytes as they are, and the rest in a {@link Spool}. */
final class Kept<T> {
    private static final int BYTES_IN_MEMORY = 2 << 20;
    private static final int HEAD = Integer.BYTES + 2 * Long.BYTES;

    private final List<Found<T>> first = new ArrayList<>();
    private final List<Restorer<T>> restorers = new ArrayList<>();
    private @Nullable Spool spool;
    private long bytes;
    private int count;

    private record Restorer<T>(Input input, ExcerptReader<T> reader) {}

    /** Keeps the reader's last message, and returns its number. */
    int add(T message, MessageReader<T> reader, Input input) throws IOException {
        if (reader instanceof ExcerptReader<T> excerpts) {
            byte[] excerpt = excerpts.excerpt();
            bytes += excerpt.length + HEAD;
            if (bytes > BYTES_IN_MEMORY) {
                spill(excerpt, excerpts, input);
                return count++;
            }
        }
        if (spool != null) {
            throw new IllegalStateException("A format gives excerpts of all its inputs, or of none");
        }
        first.add(Scan.found(message, reader, input));
        return count++;
    }

    @SuppressWarnings("ReferenceEquality")
    private void spill(byte[] excerpt, ExcerptReader<T> reader, Input input) throws IOException {
        if (spool == null) {
            spool = new Spool();
        }
        if (restorers.isEmpty() || restorers.getLast().reader() != reader) {
            restorers.add(new Restorer<>(input, reader));
        }
        spool.add(
                ByteBuffer.allocate(HEAD)
                        .putInt(restorers.size() - 1)
                        .putLong(reader.line())
                        .putLong(reader.column())
                        .array(),
                excerpt);
    }

    Found<T> get(int number) throws IOException {
        if (number < first.size()) {
            return first.get(number);
        }
        ByteBuffer piece = Objects.requireNonNull(spool).get(number - first.size());
        Restorer<T> restorer = restorers.get(piece.getInt());
        Position position = new Position(restorer.input().name(), piece.getLong(), piece.getLong());
        byte[] excerpt = new byte[piece.remaining()];
        piece.get(excerpt);
        return new Found<>(restorer.reader().restore(excerpt), position);
    }

    boolean isUsable() {
        return spool == null || spool.isOpen();
    }

    void discard() throws IOException {
        if (spool != null) {
            spool.close();
        }
    }
}
