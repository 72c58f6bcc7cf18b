package dev.coax.infer.count;

/** Knows web addresses that both RFC 3986 and {@code java.net.URI} accept as they are. */
final class Urls {
    private Urls() {}

    /** The text has at least eight characters, and starts with an h. */
    static boolean is(byte[] text, int from, int end) {
        int at = text[from + 4] == 's' ? from + 5 : from + 4;
        if (text[from + 1] != 't'
                || text[from + 2] != 't'
                || text[from + 3] != 'p'
                || text[at] != ':'
                || text[at + 1] != '/'
                || text[at + 2] != '/') {
            return false;
        }
        int host = at + 3;
        at = host;
        while (at < end && (Characters.of(text[at]) & Characters.NOT_IN_HOST) == 0) {
            at++;
        }
        if (at == host) {
            return false;
        }
        if (at < end && text[at] == ':') {
            do {
                at++;
            } while (at < end && text[at] >= '0' && text[at] <= '9');
        }
        if (at < end && text[at] != '/' && text[at] != '?' && text[at] != '#') {
            return false;
        }
        int classes = Characters.in(text, at, end);
        return (classes & Characters.NOT_IN_URL) == 0
                && ((classes & Characters.PERCENT_OR_HASH) == 0 || hasSoundMarks(text, at, end));
    }

    private static boolean hasSoundMarks(byte[] text, int from, int end) {
        int hashes = 0;
        for (int at = from; at < end; at++) {
            hashes += text[at] == '#' ? 1 : 0;
            if (text[at] == '%' && (end - at < 3 || (Characters.in(text, at + 1, at + 3) & Characters.NOT_HEX) != 0)) {
                return false;
            }
        }
        return hashes <= 1;
    }
}
