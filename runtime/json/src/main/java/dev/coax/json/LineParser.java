package dev.coax.json;

import dev.coax.json.bind.Faults;
import dev.coax.json.bind.Shortcut;
import dev.coax.json.spi.Spaces;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;

/** Reads the lines of one block in turn. One parser serves them all until a line is odd, which is then read alone. */
final class LineParser<T> implements AutoCloseable {
    private final Messages<T> messages;
    private final byte[] bytes;
    private final int end;
    private @Nullable JsonParser shared;
    private int sharedFrom;
    private boolean wasCutOff;

    LineParser(Messages<T> messages, Blocks.Block block) {
        this.messages = messages;
        this.bytes = block.bytes();
        this.end = block.to();
    }

    /** The message on a line, or null if it is blank. A bad line is a {@link Faults}. */
    @Nullable
    T read(int from, int to) {
        if (Spaces.skipSpace(bytes, from, to) == to) {
            return null;
        }
        Shortcut<T> shortcut = messages.shortcut();
        T message = shortcut == null ? readShared(from, to) : shortcut.read(bytes, from, to);
        return message != null ? message : readAlone(from, to);
    }

    private @Nullable T readShared(int from, int to) {
        if (shared == null) {
            shared = messages.binding().parser(bytes, from, end);
            sharedFrom = from;
        }
        try {
            shared.nextToken();
            T message = messages.bind().apply(shared);
            long after = sharedFrom + shared.currentLocation().getByteOffset();
            if (after <= to && Spaces.skipSpace(bytes, (int) after, to) == to) {
                return message;
            }
        } catch (RuntimeException wordedWhenReadAlone) {
            // The shared parser may have run on into the next line, and would blame that.
        }
        close();
        return null;
    }

    /** Whether the bad line ended before its value. */
    boolean wasCutOff() {
        return wasCutOff;
    }

    private @Nullable T readAlone(int from, int to) {
        try {
            // Files that were joined end to end may each have had a byte order mark.
            return messages.parse(bytes, Text.start(bytes, from, to), to, this::readAll)
                    .orElse(null);
        } catch (Faults faults) {
            wasCutOff = faults.isCutOff();
            if (wasCutOff) {
                faults.reworded("The value does not end on its line: it is cut off, or the input is not JSON Lines "
                        + "(see Json.array and Json.document)");
            }
            throw faults.onFirstLine();
        }
    }

    private Optional<T> readAll(JsonParser parser) {
        if (parser.nextToken() == null) {
            return Optional.empty();
        }
        messages.refuseArray(parser);
        T message = messages.bind().apply(parser);
        if (parser.nextToken() != null) {
            throw Faults.at(parser, null, "Another value follows on the same line");
        }
        return Optional.of(message);
    }

    @Override
    public void close() {
        if (shared != null) {
            shared.close();
            shared = null;
        }
    }
}
