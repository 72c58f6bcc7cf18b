package dev.coax.infer.scan;

import dev.coax.json.spi.Spaces;
import java.io.IOException;
import java.io.InputStream;

/** Finds where JSON can be cut without parsing it. */
final class Cuts {
    private static final int BUFFER = 8192;

    private Cuts() {}

    /**
     * The last start of a line that is surely between two top-level values, or -1. No string holds a line end, and
     * inside an array or an object a comma or a colon would stand between the end of one value and the start of another.
     */
    static int last(byte[] bytes, int from, int to) {
        for (int at = to - 1; at > from; at--) {
            if (Spaces.isLineEnd(bytes[at - 1]) && !Spaces.isSpace(bytes[at]) && "}],:".indexOf(bytes[at]) < 0) {
                int before = at - 1;
                while (before > from && Spaces.isSpace(bytes[before])) {
                    before--;
                }
                if (canEndValue(bytes[before])) {
                    return at;
                }
            }
        }
        return -1;
    }

    /**
     * The offset of the first such start of an object or an array, after a value that ends within this many bytes of the
     * stream; or -1. It looks only ahead, so two readers that start at the same byte agree.
     */
    static long first(InputStream in, long within) throws IOException {
        byte[] bytes = new byte[BUFFER];
        boolean followsValue = false;
        boolean isCut = false;
        byte previous = 0;
        long offset = 0;
        for (int read; (read = in.read(bytes)) >= 0; ) {
            for (int at = 0; at < read; previous = bytes[at++], offset++) {
                byte next = bytes[at];
                // An input that starts with a bracket and a zero is taken for UTF-16.
                if (isCut && next != 0) {
                    return offset - 1;
                }
                isCut = followsValue && Spaces.isLineEnd(previous) && (next == '{' || next == '[');
                if (!Spaces.isSpace(next)) {
                    if (offset >= within && !isCut) {
                        return -1;
                    }
                    followsValue = canEndValue(next);
                }
            }
        }
        return -1;
    }

    private static boolean canEndValue(byte last) {
        return last != '{' && last != '[' && last != ',' && last != ':';
    }
}
