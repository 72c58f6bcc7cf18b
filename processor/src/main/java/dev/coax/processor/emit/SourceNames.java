package dev.coax.processor.emit;

import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import java.util.Locale;
import java.util.stream.Collectors;

/** Names for generated methods and variables, taken from types. */
final class SourceNames {
    private SourceNames() {}

    /** The type as a capitalised word: {@code List<Line>} gives {@code LineList}. */
    static String of(Type type) {
        if (type instanceof Type.Declared declared) {
            return declared.arguments().isEmpty()
                    ? declared.name().simple()
                    : declared.arguments().stream()
                                    .map(argument -> of(argument.bound()))
                                    .collect(Collectors.joining())
                            + declared.name().simple();
        }
        return type instanceof Type.Array array ? of(array.element()) + "Array" : Spelling.capitalize(type.toString());
    }

    static String constant(String camelCase) {
        return camelCase.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
    }
}
