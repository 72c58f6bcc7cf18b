package dev.coax.infer.view;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** Draws rows as text in columns. */
final class Tree {
    /** A longer name pushes the rest of its own line to the right, and leaves the other lines alone. */
    static final int WIDEST_NAME = 48;

    private static final int INDENT = 3;
    private static final int WIDEST_SHARE = ">99.9%".length();

    private Tree() {}

    static void write(List<Outline.Row> rows, Writer out) throws IOException {
        int names = 0;
        int counts = "count".length();
        for (Outline.Row row : rows) {
            int width = row.depth() * INDENT + width(row.name());
            names = width > WIDEST_NAME ? names : Math.max(names, width);
            counts = Math.max(counts, Words.count(row.type().count()).length());
        }
        out.write(right("count", names + 2 + counts) + right("share", 2 + WIDEST_SHARE) + "  type\n");
        List<String> margins = new ArrayList<>(List.of(""));
        for (Outline.Row row : rows) {
            String name = row.name();
            if (row.depth() > 0) {
                margins.subList(row.depth(), margins.size()).clear();
                String margin = margins.getLast();
                margins.add(margin + (row.last() ? "   " : "│  "));
                name = margin + (row.last() ? "└─ " : "├─ ") + name;
            }
            long count = row.type().count();
            out.write(name + "  " + right(Words.count(count), names + counts - width(name))
                    + right(Words.percent(count, row.whole()), 2 + WIDEST_SHARE)
                    + "  " + row.description() + "\n");
        }
    }

    private static String right(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    /** The columns that a terminal gives to text: two for East Asian letters and emoji, and none for accents. */
    private static int width(String text) {
        return text.codePoints().map(c -> c < 0x300 ? 1 : width(c)).sum();
    }

    private static int width(int c) {
        if (Character.getType(c) == Character.NON_SPACING_MARK) {
            return 0;
        }
        return switch (Character.UnicodeScript.of(c)) {
            case HAN, HIRAGANA, KATAKANA, HANGUL -> 2;
            default -> Character.isEmojiPresentation(c) ? 2 : 1;
        };
    }
}
