package dev.coax.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The text form in which repositories exchange ids.
 *
 * <p>An id of one part is that part's text, unchanged. The parts of a composite id are joined by commas, with a
 * backslash before each comma or backslash within a part.
 */
public final class Ids {
    private Ids() {}

    /** The id with these parts, or {@code null} if any is absent. */
    public static @Nullable String join(@Nullable String... parts) {
        if (parts.length == 1) {
            return parts[0];
        }
        StringJoiner id = new StringJoiner(",");
        for (String part : parts) {
            if (part == null) {
                return null;
            }
            id.add(part.replace("\\", "\\\\").replace(",", "\\,"));
        }
        return id.toString();
    }

    /**
     * The parts of an id.
     *
     * @throws IllegalArgumentException if it is not an id of {@code count} parts
     */
    public static List<String> split(String id, int count) {
        if (count == 1) {
            return List.of(id);
        }
        List<String> parts = new ArrayList<>(count);
        StringBuilder part = new StringBuilder();
        boolean escaped = false;
        for (int i = 0; i < id.length(); i++) {
            char c = id.charAt(i);
            if (escaped || (c != '\\' && c != ',')) {
                part.append(c);
            } else if (c == ',') {
                parts.add(part.toString());
                part.setLength(0);
            }
            escaped = !escaped && c == '\\';
        }
        parts.add(part.toString());
        if (escaped || parts.size() != count) {
            throw new IllegalArgumentException("is not an id of " + count + " parts");
        }
        return List.copyOf(parts);
    }
}
