package dev.coax.jdbc;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes the test for being in a list, so that lists of many lengths share a few statements. */
final class Lists {
    private static final int MOST_IN_ARRAY = 65_536;
    private static final int MOST_MARKS = 16_384;
    private static final int MOST_MARKS_ANYWHERE = 512;

    private Lists() {}

    /** What follows an operand to say that it is one of the cells. A long list is one parameter, if it can be. */
    static Sql of(Flavor flavor, List<Object> cells, boolean isLong) {
        Sql packed = isLong ? packed(flavor, cells) : null;
        if (packed != null) {
            return packed;
        }
        List<@Nullable Object> padded = padded(cells);
        Declined.unless(
                padded.size() <= (flavor.product() == Flavor.Product.OTHER ? MOST_MARKS_ANYWHERE : MOST_MARKS),
                "so long a list");
        return new Sql("IN " + Statements.marks(padded.size()), padded);
    }

    /** The length of the list that is written for so many cells. */
    static int padded(int size) {
        return Math.max(1, Integer.highestOneBit(size - 1) * 2);
    }

    private static List<@Nullable Object> padded(List<Object> cells) {
        List<@Nullable Object> padded = new ArrayList<>(cells);
        padded.addAll(Collections.nCopies(padded(cells.size()) - cells.size(), cells.getFirst()));
        return padded;
    }

    // For each row, H2 would go through a list of parameters, an array or its UNNEST. These queries it runs once.
    private static Sql elements(List<Object> cells, String type) {
        Object[] array = padded(cells).toArray();
        return Sql.of(
                "IN (SELECT ARRAY_GET((SELECT CAST(# AS " + type
                        + " ARRAY) FROM SYSTEM_RANGE(1, 1)), X) FROM SYSTEM_RANGE(1, " + array.length + "))",
                Sql.bound(array));
    }

    private static @Nullable Sql packed(Flavor flavor, List<Object> cells) {
        Class<?> type = cells.getFirst().getClass();
        for (Object cell : cells) {
            if (cell.getClass() != type) {
                return null;
            }
        }
        boolean isText = type == String.class;
        if (!isText && type != Long.class && type != UUID.class) {
            return null;
        }
        return switch (flavor.product()) {
            case SQLITE -> json(cells);
            case POSTGRESQL ->
                Sql.of(
                        "= ANY(#)",
                        Sql.bound(
                                isText
                                        ? cells.toArray(new String[0])
                                        : type == Long.class
                                                ? cells.toArray(new Long[0])
                                                : cells.toArray(new UUID[0])));
            case H2 ->
                cells.size() > MOST_IN_ARRAY
                        ? null
                        : elements(cells, isText ? "VARCHAR" : type == Long.class ? "BIGINT" : "UUID");
            case OTHER -> null;
        };
    }

    private static @Nullable Sql json(List<Object> cells) {
        StringBuilder json = new StringBuilder();
        for (Object cell : cells) {
            json.append(json.isEmpty() ? '[' : ',');
            if (!(cell instanceof String text)) {
                json.append((long) cell);
                continue;
            }
            json.append('"');
            for (int i = 0; i < text.length(); i++) {
                char c = text.charAt(i);
                if (c == 0) {
                    // Some versions end the text there.
                    return null;
                }
                if (c < ' ' || c == '"' || c == '\\') {
                    json.append("\\u00").append(Character.forDigit(c >> 4, 16)).append(Character.forDigit(c & 15, 16));
                } else {
                    json.append(c);
                }
            }
            json.append('"');
        }
        return Sql.of(
                "IN (SELECT value FROM json_each(#))",
                Sql.bound(json.append(']').toString()));
    }
}
