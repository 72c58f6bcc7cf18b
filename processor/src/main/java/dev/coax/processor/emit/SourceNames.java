package dev.coax.processor.emit;

import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Names for generated methods and variables, taken from types. */
final class SourceNames {
    private static final Set<String> KEYWORDS =
            Set.of(("abstract assert boolean break byte case catch char class const continue"
                            + " default do double else enum extends false final finally float for goto if implements import instanceof"
                            + " int interface long native new null package private protected public return short static strictfp"
                            + " super switch synchronized this throw throws transient true try void volatile while yield")
                    .split(" ", -1));

    // A variable would also hide the package of the same name in a qualified type.
    private static final Set<String> RESERVED = Set.of(
            "source",
            "links",
            "problems",
            "at",
            "mark",
            "target",
            "current",
            "changes",
            "visit",
            "e",
            "row",
            "java",
            "dev",
            "com",
            "org");

    private SourceNames() {}

    /** The first name after the suggestion that is no keyword, that no generated parameter has, and that the test takes. */
    static String variable(String suggestion, Predicate<String> take) {
        String stem = Spelling.decapitalize(suggestion);
        for (int n = 0; ; n++) {
            String name = n == 0 ? stem : n == 1 ? stem + "Value" : stem + n;
            if (!KEYWORDS.contains(name) && !RESERVED.contains(name) && take.test(name)) {
                return name;
            }
        }
    }

    /** The type as a capitalised word: {@code List<Line>} gives {@code LineList}. */
    static String of(Type type) {
        if (type instanceof Type.Declared declared) {
            return declared.arguments().stream()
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
