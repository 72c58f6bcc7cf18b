package dev.coax.cli.generate.java;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Puts any text into Java source, so that it stays text. */
public final class JavaText {
    private static final int WIDTH = 117;

    private JavaText() {}

    /** A string literal. Unlike JavaPoet's, it spells out half a surrogate pair, and what a reader could not see. */
    public static String literal(String text) {
        var out = new StringBuilder("\"");
        text.codePoints().forEach(c -> {
            switch (c) {
                case '"', '\\' -> out.append('\\').append((char) c);
                case '\n' -> out.append("\\n");
                case '\r' -> out.append("\\r");
                case '\t' -> out.append("\\t");
                default -> {
                    for (char unit : Character.toChars(c)) {
                        out.append(isVisible(c) ? unit : String.format(Locale.ROOT, "\\u%04x", (int) unit));
                    }
                }
            }
        });
        return out.append('"').toString();
    }

    /** A Javadoc comment of plain paragraphs and the texts of parameters, or nothing if all are blank. */
    public static CodeBlock javadoc(String indent, String text, Map<String, String> parameters) {
        int width = WIDTH - indent.length();
        var lines = new ArrayList<String>();
        for (var paragraph : text.strip().split("\\R\\s*\\R", -1)) {
            if (!paragraph.isBlank()) {
                var start = lines.isEmpty() ? "" : "<p>";
                separate(lines);
                wrap(start + escaped(paragraph), "", width, lines);
            }
        }
        var tags = new ArrayList<String>();
        parameters.forEach((name, doc) -> {
            if (!doc.isBlank()) {
                wrap("@param " + name + " " + escaped(doc), "    ", width, tags);
            }
        });
        if (!tags.isEmpty()) {
            separate(lines);
            lines.addAll(tags);
        }
        if (lines.isEmpty()) {
            return CodeBlock.of("");
        }
        if (lines.size() == 1 && lines.getFirst().length() + 4 <= width) {
            return CodeBlock.of("$L/** $L */\n", indent, lines.getFirst());
        }
        var comment = CodeBlock.builder().add("$L/**\n", indent);
        lines.forEach(line -> comment.add("$L *$L\n", indent, line.isEmpty() ? "" : " " + line));
        return comment.add("$L */\n", indent).build();
    }

    private static void separate(List<String> lines) {
        if (!lines.isEmpty()) {
            lines.add("");
        }
    }

    private static void wrap(String text, String hanging, int width, List<String> lines) {
        var line = new StringBuilder();
        for (var word : text.split(" +", -1)) {
            if (line.isEmpty()) {
                line.append(word);
            } else if (line.length() + 1 + word.length() <= width) {
                line.append(' ').append(word);
            } else {
                lines.add(line.toString());
                line = new StringBuilder(hanging).append(word);
            }
        }
        lines.add(line.toString());
    }

    /** The compiler reads escapes even in a comment, so no backslash is left. */
    private static String escaped(String text) {
        var out = new StringBuilder();
        text.strip().codePoints().forEach(c -> {
            switch (c) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '@', '\\' -> out.append("&#").append(c).append(';');
                default ->
                    out.appendCodePoint(Character.isWhitespace(c) ? ' ' : isVisible(c) || isJoiner(c) ? c : '\uFFFD');
            }
        });
        return out.toString().replace("*/", "*&#47;");
    }

    /** Emoji and Persian are spelled with these. */
    private static boolean isJoiner(int c) {
        return c == 0x200C || c == 0x200D;
    }

    private static boolean isVisible(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.UNASSIGNED,
                    Character.PRIVATE_USE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> true;
        };
    }
}
