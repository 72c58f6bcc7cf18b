package dev.coax.migrate.engine;

import dev.coax.runtime.Problem;
import dev.coax.runtime.base.Printable;
import dev.coax.runtime.connect.Filled;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells in which properties two messages of the target differ. */
final class Differences {
    private Differences() {}

    static List<String> names(Kind kind, Object wanted, Object held) {
        return among(kind, wanted, held).stream()
                .map(property -> kind.destination.names.nameOf(property.name()))
                .toList();
    }

    static List<Problem> problems(Kind kind, Object wanted, Object held) {
        return among(kind, wanted, held).stream()
                .map(property -> {
                    String path = kind.destination.names.name() + '.' + kind.destination.names.nameOf(property.name());
                    String reason = property.isSensitive() || kind.hasSecretSource()
                            ? "Differs"
                            : "Is " + shown(Fingerprint.valueOf(property, held)) + ", and should be "
                                    + shown(Fingerprint.valueOf(property, wanted));
                    return new Problem(path, null, reason);
                })
                .toList();
    }

    static List<Filled> among(Kind kind, Object wanted, Object held) {
        return kind.compared.stream()
                .filter(property ->
                        Fingerprint.of(List.of(property), wanted) != Fingerprint.of(List.of(property), held))
                .toList();
    }

    private static String shown(@Nullable Object value) {
        if (value == null) {
            return "absent";
        }
        if (value instanceof Collection<?> values) {
            return values.stream().limit(10).map(Differences::shown).toList() + (values.size() > 10 ? " and more" : "");
        }
        if (value instanceof CharSequence text) {
            return '"' + (text.length() > 100 ? text.subSequence(0, 100) + "..." : text.toString()) + '"';
        }
        return Printable.is(value) ? value.toString() : "a " + value.getClass().getSimpleName();
    }
}
