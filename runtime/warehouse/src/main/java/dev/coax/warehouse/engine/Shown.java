package dev.coax.warehouse.engine;

import dev.coax.query.engine.Members;
import dev.coax.runtime.Problem;
import dev.coax.runtime.base.Printable;
import dev.coax.warehouse.Entity;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Values as messages show them. */
public final class Shown {
    private static final String PROBE = "!";

    private Shown() {}

    /** A value, shortened and on one line. Null stands for one that is sensitive. */
    public static String of(@Nullable Object value) {
        if (value == null || value instanceof Entity) {
            return value == null ? "a sensitive value" : value.toString();
        }
        // The type of a value that may hold a secret is marked, so any other can be printed.
        boolean isScalar = value instanceof CharSequence || Printable.is(value);
        Object printable = isScalar ? value : text(value);
        String line = new Problem("", printable, PROBE).toString();
        return line.substring(0, line.length() - PROBE.length() - 1);
    }

    /** Text that depends neither on where an object is in memory, nor on the order of a set or a map. */
    static String text(@Nullable Object value) {
        return switch (value) {
            case null -> "null";
            case byte[] bytes -> HexFormat.of().formatHex(bytes);
            case Set<?> set -> set.stream().map(Shown::text).sorted().toList().toString();
            case Map<?, ?> map -> text(map.entrySet());
            case Map.Entry<?, ?> entry -> text(entry.getKey()) + "=" + text(entry.getValue());
            case Object many
            when many instanceof Collection<?> || many.getClass().isArray() ->
                StreamSupport.stream(Members.elements(many).spliterator(), false)
                        .map(Shown::text)
                        .toList()
                        .toString();
            default -> {
                String text = value.toString();
                yield text.startsWith(value.getClass().getName() + "@")
                        ? value.getClass().getSimpleName()
                        : text;
            }
        };
    }
}
