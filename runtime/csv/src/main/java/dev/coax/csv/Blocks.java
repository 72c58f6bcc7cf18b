package dev.coax.csv;

import dev.coax.files.spi.ReadAhead;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import org.jspecify.annotations.Nullable;

/** Cuts text at line ends. A cut may fall inside quotes, which only parsing the block before it can tell. */
final class Blocks implements ReadAhead.Source<String> {
    private final Text text;
    private final int longest;
    private final StringBuilder partial = new StringBuilder();
    private @Nullable String piece;

    /** Cuts {@code start}, and then the rest of the text, and throws {@link Cells.TooLong} at a line that long. */
    Blocks(String start, Text text, int longest) {
        this.piece = start;
        this.text = text;
        this.longest = longest;
    }

    @Override
    public @Nullable String next() throws IOException {
        try {
            return lines();
        } catch (CharacterCodingException e) {
            // No LF can follow a CR that was held back, so its line comes first. The text then fails again.
            String line = partial.substring(0, partial.lastIndexOf("\r") + 1);
            partial.setLength(0);
            if (line.isEmpty()) {
                throw e;
            }
            return line;
        }
    }

    private @Nullable String lines() throws IOException {
        for (String more = take(); more != null; more = take()) {
            int cut = cut(more);
            if (cut > 0) {
                String block = partial.isEmpty()
                        ? more.substring(0, cut)
                        : partial.toString().concat(more.substring(0, cut));
                partial.setLength(0);
                partial.append(more, cut, more.length());
                return block;
            }
            if (partial.append(more).length() > longest) {
                throw new Cells.TooLong();
            }
        }
        String block = partial.isEmpty() ? null : partial.toString();
        partial.setLength(0);
        return block;
    }

    private @Nullable String take() throws IOException {
        String start = piece;
        piece = null;
        return start != null ? start : text.next();
    }

    /** The index after the last line end, or 0. A CR at the very end may be half of one. */
    private static int cut(String text) {
        for (int i = text.length() - 1; i >= 0; i--) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && i < text.length() - 1)) {
                return i + 1;
            }
        }
        return 0;
    }
}
