package dev.coax.xml;

import dev.coax.files.spi.Input;
import dev.coax.files.spi.ReadAhead;
import dev.coax.xml.binding.XmlIn;
import dev.coax.xml.stax.Abort;
import dev.coax.xml.stax.Cursor;
import dev.coax.xml.stax.Place;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/**
 * Reads the middle of a long document on all cores. A block that starts between two messages and is well-formed also
 * ends between two, which proves the next cut. From the first block that is not, or that has a problem, all is left to
 * one cursor, so failures are found and worded in one way only.
 */
final class BlockReader<T> {
    /** The messages of a block, and where it ends. */
    private record Batch<T>(List<Placed<T>> messages, long end) {}

    private final XmlBinding<T> binding;
    private final Options options;
    private final Input input;
    private final int depth;
    private final Blocks blocks;
    private final ReadAhead<byte[], Optional<Batch<T>>> batches;

    /** Where the first block that has not been given starts. */
    private long origin;

    /** Takes over from a cursor that is at the end tag of a message. */
    BlockReader(XmlBinding<T> binding, Options options, Cursor cursor, Surroundings surroundings) {
        this.binding = binding;
        this.options = options;
        this.input = cursor.input();
        this.depth = cursor.depth();
        this.origin = cursor.placeAfterTag();
        this.blocks = new Blocks(cursor.bytesAfterTag(), input.bytes(), surroundings, cursor.spelling());
        this.batches = new ReadAhead<>(blocks, block -> block.length, this::parse);
    }

    private Optional<Batch<T>> parse(byte[] block) {
        try (Cursor cursor = new Cursor(input, block, binding.model.holdsSecrets())) {
            while (cursor.depth() < depth) {
                cursor.nextChild();
            }
            XmlIn in = new XmlIn(cursor, binding.model, options.refusesUnknown());
            List<Placed<T>> messages = new ArrayList<>();
            while (cursor.nextChild()) {
                if (binding.isAt(cursor)) {
                    long place = cursor.place();
                    messages.add(new Placed<>(in.message(binding.codec), place));
                } else if (binding.isNearlyAt(cursor)) {
                    return Optional.empty();
                } else {
                    cursor.leave(cursor.depth());
                }
            }
            return cursor.offsetAfterTag() == block.length
                    ? Optional.of(new Batch<>(messages, cursor.place()))
                    : Optional.empty();
        } catch (Abort _) {
            return Optional.empty();
        }
    }

    /** Adds at least one message, or else tells that it is time for the {@link #rest}. */
    boolean readInto(Queue<Placed<T>> messages) throws IOException {
        while (messages.isEmpty()) {
            Optional<Batch<T>> next = batches.next();
            if (next == null || next.isEmpty()) {
                return false;
            }
            for (Placed<T> each : next.get().messages) {
                messages.add(new Placed<>(each.value(), Place.inDocument(each.place(), origin)));
            }
            origin = Place.inDocument(next.get().end, origin);
            blocks.confirm();
        }
        return true;
    }

    /** A cursor over all that has not been given, from the root down. */
    Cursor rest() {
        stop();
        Cursor cursor = new Cursor(new Input(input.name(), blocks.rest()), binding.model.holdsSecrets());
        cursor.resumeAt(origin);
        return cursor;
    }

    void stop() {
        batches.stop();
    }
}
