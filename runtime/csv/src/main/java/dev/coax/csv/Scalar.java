package dev.coax.csv;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.convert.Problems;
import org.jspecify.annotations.Nullable;

/** One of the runtime's readers of plain text. */
interface Scalar<V> {
    @Nullable
    V read(String text, Problems problems, String at);

    /** Reads the plain spelling of a cell, if it has one. A problem shows the cell as it is in the file. */
    default @Nullable V readAs(String cell, @Nullable String plain, Problems problems, String at) {
        try {
            return plain == null ? null : read(plain, Problems.NONE_EXPECTED, at);
        } catch (CoercionException e) {
            return problems.add(at, cell, e.problems().getFirst().reason());
        }
    }

    /** The text with ASCII in place of other spaces, dashes and full-width forms, and with no guard or space around it. */
    static String ascii(String cell) {
        char[] chars = cell.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            if (c >= '\uff01' && c <= '\uff5e') {
                chars[i] = (char) (c - '\uff01' + '!');
            } else if (c == '\u2212' || (c >= '\u2010' && c <= '\u2013')) {
                chars[i] = '-';
            } else if (c == '\u2019') {
                chars[i] = '\'';
            } else if (Character.isSpaceChar(c)) {
                chars[i] = ' ';
            }
        }
        String text = new String(chars).strip();
        return text.startsWith("'") ? text.substring(1) : text;
    }
}
