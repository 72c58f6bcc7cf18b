package dev.coax.runtime.convert;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Guards protobuf's unsigned fields, whose large values Java shows as negative. Only a message's descriptor tells them
 * from signed ones, so each method is told whether its field is one.
 */
public final class Unsigned {
    private static final Set<String> TYPES = Set.of("UINT32", "UINT64", "FIXED32", "FIXED64");

    private Unsigned() {}

    /** Whether a {@code FieldDescriptor.Type} is unsigned. */
    public static boolean is(Enum<?> type) {
        return TYPES.contains(type.name());
    }

    /** The value of a 32-bit field, which always fits a {@code long}. */
    public static long widen(int bits, boolean unsigned) {
        return unsigned ? Integer.toUnsignedLong(bits) : bits;
    }

    /** The value of a 32-bit field that may be absent. */
    public static @Nullable Long widen(@Nullable Integer bits, boolean unsigned) {
        return bits == null ? null : widen(bits.intValue(), unsigned);
    }

    /** Records a problem for each number that was read as negative, in a value, a list or a map's values. */
    public static void read(@Nullable Object value, boolean unsigned, Problems problems, String at) {
        if (unsigned) {
            check(value, true, problems, at);
        }
    }

    /** Records a problem for each negative number that is about to be set. */
    public static void written(@Nullable Object value, boolean unsigned, Problems problems, String at) {
        if (unsigned) {
            check(value, false, problems, at);
        }
    }

    /** The keys of a map that may be absent. */
    public static @Nullable Set<?> keys(@Nullable Map<?, ?> map) {
        return map == null ? null : map.keySet();
    }

    private static void check(@Nullable Object value, boolean read, Problems problems, String at) {
        if (value instanceof List<?> elements) {
            int index = 0;
            for (Object element : elements) {
                if (isNegative(element)) {
                    check(element, read, problems, at + '[' + index + ']');
                }
                index++;
            }
        } else if (value instanceof Collection<?> elements) {
            elements.forEach(element -> check(element, read, problems, at));
        } else if (value instanceof Map<?, ?> map) {
            check(map.values(), read, problems, at);
        } else if (isNegative(value) && !read) {
            problems.add(at, value, "is negative, but its field is unsigned");
        } else if (value instanceof Integer bits && bits < 0) {
            problems.add(at, Protobufs.unsigned(bits.intValue()), "is unsigned, and does not fit an int");
        } else if (value instanceof Long bits && bits < 0) {
            problems.add(at, Protobufs.unsigned(bits.longValue()), "is unsigned, and does not fit a long");
        }
    }

    private static boolean isNegative(@Nullable Object value) {
        return value instanceof Number number && number.longValue() < 0;
    }
}
