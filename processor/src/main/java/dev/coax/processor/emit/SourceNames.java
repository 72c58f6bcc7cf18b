package dev.coax.processor.emit;

import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Names for generated methods and variables, taken from types. */
final class SourceNames {
    private static final Set<String> KEYWORDS =
            Set.of(("abstract assert boolean break byte case catch char class const continue"
                            + " default do double else enum extends false final finally float for goto if implements import instanceof"
                            + " int interface long native new null package private protected public return short static strictfp"
                            + " super switch synchronized this throw throws transient true try void volatile while yield")
                    .split(" ", -1));

    private SourceNames() {}

    static boolean isKeyword(String name) {
        return KEYWORDS.contains(name);
    }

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
