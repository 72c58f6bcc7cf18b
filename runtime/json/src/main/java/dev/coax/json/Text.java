package dev.coax.json;

import dev.coax.json.bind.Faults;
import dev.coax.json.spi.Syntax;

/** The start of a text. */
final class Text {
    static final byte[] BOM = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private Text() {}

    /** Where the text starts, after any byte order mark. It refuses UTF-16, whose errors would otherwise mislead. */
    static int start(byte[] bytes, int from, int to) {
        int start = Syntax.start(bytes, from, to);
        if (start < 0) {
            throw Faults.at(null, null, Syntax.UTF_16);
        }
        return start;
    }
}
