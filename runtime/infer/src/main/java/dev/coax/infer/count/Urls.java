package dev.coax.infer.count;

/** Knows web addresses that both RFC 3986 and {@code java.net.URI} accept as they are. */
final class Urls {
    private Urls() {}

    /** Where the longest address that starts here ends, or -1 if none does. The text has at least eight characters. */
    static int end(byte[] text, int from, int limit) {
        int at = text[from + 4] == 's' ? from + 5 : from + 4;
        if (text[from] != 'h'
                || text[from + 1] != 't'
                || text[from + 2] != 't'
                || text[from + 3] != 'p'
                || text[at] != ':'
                || text[at + 1] != '/'
                || text[at + 2] != '/') {
            return -1;
        }
        int host = at + 3;
        at = Characters.endOfHost(text, host, limit);
        if (at == host) {
            return -1;
        }
        if (at < limit && text[at] == ':') {
            do {
                at++;
            } while (at < limit && text[at] >= '0' && text[at] <= '9');
        }
        return at < limit && (text[at] == '/' || text[at] == '?' || text[at] == '#') ? endOfPath(text, at, limit) : at;
    }

    private static int endOfPath(byte[] text, int from, int limit) {
        boolean hasFragment = false;
        for (int at = from; ; at++) {
            at = Characters.endOfPath(text, at, limit);
            if (at < limit && text[at] == '#' && !hasFragment) {
                hasFragment = true;
            } else if (limit - at < 3
                    || text[at] != '%'
                    || (Characters.in(text, at + 1, at + 3) & Characters.NOT_HEX) != 0) {
                return at;
            }
        }
    }
}
