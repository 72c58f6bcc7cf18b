package dev.coax.processor.report;

import dev.coax.processor.model.Type;
import java.util.Locale;
import java.util.stream.Collectors;

/** How a report spells things. */
final class Words {
    private Words() {}

    /** The type with its packages, which tells it from every other. */
    static String qualified(Type type) {
        if (type instanceof Type.Declared declared) {
            String name = declared.name().qualified();
            return declared.arguments().isEmpty()
                    ? name
                    : declared.arguments().stream()
                            .map(Words::qualified)
                            .collect(Collectors.joining(", ", name + "<", ">"));
        }
        if (type instanceof Type.Wildcard wildcard && !wildcard.bound().is(Object.class)) {
            return (wildcard.isSuper() ? "? super " : "? extends ") + qualified(wildcard.bound());
        }
        return type instanceof Type.Array array ? qualified(array.element()) + "[]" : type.toString();
    }

    /** What a part of a plan is, by its name: {@code NEW_ID} and {@code NewId} both give {@code new id}. */
    static String kindOf(Object part) {
        String name = part instanceof Enum<?> constant
                ? constant.name().replace('_', ' ')
                : part.getClass().getSimpleName().replaceAll("(?<=.)(?=[A-Z])", " ");
        return name.toLowerCase(Locale.ROOT);
    }

    static String quoted(String text) {
        return '"' + text + '"';
    }
}
