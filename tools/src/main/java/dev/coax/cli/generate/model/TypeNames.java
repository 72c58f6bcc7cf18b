package dev.coax.cli.generate.model;

import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Hands out the names of the types of one package. No two differ only in case, so their files stay apart on any file
 * system, and none hides a type that generated code uses, or that Coax will write.
 */
public final class TypeNames {
    private static final Pattern RESERVED = Pattern.compile("List|Map|Optional|Arrays|Objects|Nullable|NullMarked"
            + "|Identifier|Row|Field|Coerces|Connector|Instant|Big(Decimal|Integer)|(Local|Offset)(Date|Time|DateTime)"
            + "|Json(Node|Property|Include|Format|Naming|TypeInfo|SubTypes|AnyGetter|AnySetter|Deserialize)?|NullOrAbsent"
            + "|(?i:con|prn|aux|nul|com\\d|lpt\\d)");
    private static final List<String> WRITTEN_BY_COAX = List.of("", "Coercions", "Binding", "Impl");

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    /**
     * Takes the name of the first of these texts that is free, or else the last one's with a suffix.
     *
     * @param texts any texts, the best first, such as {@code address} and {@code customer address}
     */
    public String claim(String... texts) {
        var name = "Item";
        for (var text : texts) {
            name = Names.type(text);
            if (take(name)) {
                return name;
            }
        }
        var base = isReserved(name) ? name + "Message" : name;
        var candidate = base;
        while (!take(candidate)) {
            candidate = base + (1 + lastNumbers.merge(base, 1, Integer::sum));
        }
        return candidate;
    }

    /** Takes exactly this Java name, and tells whether it was free. */
    public boolean take(String name) {
        var all = WRITTEN_BY_COAX.stream()
                .map(suffix -> Names.folded(name + suffix))
                .toList();
        return !isReserved(name) && all.stream().noneMatch(taken::contains) && taken.addAll(all);
    }

    private static boolean isReserved(String name) {
        var hidden = Class.forName(Object.class.getModule(), "java.lang." + name);
        return (hidden != null && Modifier.isPublic(hidden.getModifiers()))
                || RESERVED.matcher(name).matches();
    }
}
