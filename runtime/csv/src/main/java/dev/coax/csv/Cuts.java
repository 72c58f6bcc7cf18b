package dev.coax.csv;

/** Where to cut text into blocks. A cut may fall inside quotes, which only parsing the block before it can tell. */
final class Cuts {
    /** How far to look back for the quote that opens a cell. */
    private static final int REACH = 2048;

    private static final String CELL_ENDS = HeaderSearch.SEPARATORS + "\r\n";

    private Cuts() {}

    static boolean isLineEnd(char c) {
        return c == '\n' || c == '\r';
    }

    /** The index after the last line end in this range, or 0. A CR at the very end may be half of one. */
    static int afterLastLine(char[] text, int from, int to) {
        for (int i = to - 1; i >= from; i--) {
            if (text[i] == '\n' || (text[i] == '\r' && i < to - 1)) {
                return i + 1;
            }
        }
        return 0;
    }

    /** This cut, or an earlier one if the last quote before it seems to open a cell. A wrong guess only costs time. */
    static int outsideQuotes(char[] text, int cut) {
        for (int i = cut - 2; i > Math.max(cut - REACH, 0); i--) {
            if (text[i] == '"' && text[i - 1] == '"') {
                i--;
            } else if (text[i] == '"') {
                boolean opens = CELL_ENDS.indexOf(text[i - 1]) >= 0 && CELL_ENDS.indexOf(text[i + 1]) < 0;
                int earlier = opens ? afterLastLine(text, Math.max(i - REACH, 0), i + 1) : 0;
                return earlier > 0 ? earlier : cut;
            }
        }
        return cut;
    }
}
