package dev.coax.runtime;

import dev.coax.runtime.base.Printable;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One value that could not be converted.
 *
 * @param origin the record that holds it, such as {@code Track 17}, where a repository knows it
 * @param path its place in the source's own names, such as {@code lines[2].price}; empty for the whole source
 * @param value the value, or {@code null} if it is absent or sensitive
 * @param reason what is wrong with it, worded to follow the value: {@code is not a date}; or, where no one value
 *     is at fault, a sentence that starts with a capital
 * @param cause what a function or constructor threw, if that is the reason and the value is not sensitive
 */
public record Problem(
        @Nullable String origin,
        String path,
        @Nullable Object value,
        String reason,
        @Nullable Throwable cause) {
    private static final int LONGEST_VALUE = 60;
    private static final int LONGEST_TEXT = 300;

    /** A problem with no known record or cause. */
    public Problem(String path, @Nullable Object value, String reason) {
        this(null, path, value, reason, null);
    }

    /** This problem, in the given record. */
    public Problem in(String origin) {
        return new Problem(origin, path, value, reason, cause);
    }

    /** This problem, at another path. */
    public Problem at(String path) {
        return new Problem(origin, path, value, reason, cause);
    }

    /** One line: the place, the value (shortened, and only if it is a scalar) and the reason. */
    @Override
    public String toString() {
        String place = origin == null ? path : path.isEmpty() ? origin : origin + ", " + path;
        boolean isSentence = value == null && !reason.isEmpty() && Character.isUpperCase(reason.charAt(0));
        return (place.isEmpty() ? "" : oneLine(place, LONGEST_TEXT) + ": ")
                + (isSentence ? "" : subject() + " ")
                + oneLine(reason, LONGEST_TEXT);
    }

    private String subject() {
        if (value == null) {
            return "the value";
        }
        if (value instanceof CharSequence || value instanceof Character) {
            return '"' + oneLine(value.toString(), LONGEST_VALUE) + '"';
        }
        return Printable.is(value)
                ? oneLine(value.toString(), LONGEST_VALUE)
                : "the " + value.getClass().getSimpleName();
    }

    private static String oneLine(String text, int longest) {
        StringBuilder line = new StringBuilder();
        text.codePoints().limit(longest).forEach(c -> {
            if (Character.isISOControl(c)) {
                line.append(c == '\n' ? "\\n" : String.format(Locale.ROOT, "\\u%04x", c));
            } else {
                line.appendCodePoint(c);
            }
        });
        return text.codePointCount(0, text.length()) > longest ? line + "..." : line.toString();
    }
}
