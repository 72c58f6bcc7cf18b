package dev.coax.csv;

/**
 * Keeps a spreadsheet from running text, by an apostrophe before it. Text that would look guarded gets one more, and all
 * other text is left alone, so that {@code 'Tis} is the same in any file.
 */
final class Formulas {
    private static final char GUARD = '\'';

    // Spreadsheets in East Asian languages also take the full-width forms.
    private static final String STARTS = "=+-@\t\r\n\uff1d\uff0b\uff0d\uff20";

    private Formulas() {}

    static String guard(String text) {
        return isFormula(text) ? GUARD + text : text;
    }

    static String unguard(String cell) {
        return isFormula(cell) && cell.charAt(0) == GUARD ? cell.substring(1) : cell;
    }

    private static boolean isFormula(String text) {
        int start = 0;
        while (start < text.length() && text.charAt(start) == GUARD) {
            start++;
        }
        for (int i = start; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c > '@' && c < 0x7f) {
                return false;
            }
            if (STARTS.indexOf(c) >= 0) {
                return true;
            }
            if (c > ' ' && !Character.isSpaceChar(c) && c != Text.BOM) {
                return false;
            }
        }
        return false;
    }
}
