package dev.coax.runtime.convert;

import java.util.Locale;

/** Names as people write them. */
public final class Names {
    private Names() {}

    /** The text in upper case, without {@code -}, {@code _} or white space. It is the same instance if none changes. */
    public static String fold(String text) {
        String upper = text.toUpperCase(Locale.ROOT);
        StringBuilder kept = null;
        for (int i = 0; i < upper.length(); i++) {
            char c = upper.charAt(i);
            boolean separator = c == '-' || c == '_' || Character.isWhitespace(c);
            if (separator && kept == null) {
                kept = new StringBuilder(upper.length()).append(upper, 0, i);
            } else if (!separator && kept != null) {
                kept.append(c);
            }
        }
        return kept == null ? upper : kept.toString();
    }
}
