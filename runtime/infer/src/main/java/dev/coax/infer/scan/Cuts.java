package dev.coax.infer.scan;

import dev.coax.json.spi.Spaces;

/** Finds where JSON can be cut without parsing it. */
final class Cuts {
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
                if ("{[,:".indexOf(bytes[before]) < 0) {
                    return at;
                }
            }
        }
        return -1;
    }
}
