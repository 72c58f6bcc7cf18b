package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import dev.coax.processor.model.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The variables of one generated class. They keep clear of each other, and of the classes and packages that it names. */
final class Variables {
    /** The names that generated parameters and variables have wherever they occur. */
    private static final Set<String> FIXED =
            Set.of("source", "links", "problems", "at", "mark", "target", "current", "changes", "visit", "e", "row");

    private final Map<Object, String> lasting = new LinkedHashMap<>();
    private final Set<String> lastingNames = new HashSet<>();
    private final Set<String> locals = new HashSet<>();

    /** A name that stands for the key in every method, and for nothing else in any. */
    String lasting(Object key, String suggestion) {
        return lasting.computeIfAbsent(
                key, k -> first(suggestion, name -> !locals.contains(name) && lastingNames.add(name)));
    }

    Set<Object> lastingKeys() {
        return lasting.keySet();
    }

    /** A name for a local variable, which is added to those that its method has. */
    String local(String suggestion, Set<String> inMethod) {
        String name = first(suggestion, candidate -> !lastingNames.contains(candidate) && inMethod.add(candidate));
        locals.add(name);
        return name;
    }

    private static String first(String suggestion, Predicate<String> take) {
        String stem = Spelling.decapitalize(suggestion);
        for (int n = 0; ; n++) {
            String name = n == 0 ? stem : n == 1 ? stem + "Value" : stem + n;
            if (!Spelling.isKeyword(name)
                    && !name.equals("yield")
                    && !FIXED.contains(name)
                    && !Imports.ROOTS.contains(name)
                    && take.test(name)) {
                return name;
            }
        }
    }

    boolean has(String name) {
        return FIXED.contains(name) || locals.contains(name) || lastingNames.contains(name);
    }

    /**
     * The class's text, with another name for each variable that would hide a package in a qualified name. Which names
     * are qualified is known only once the text is.
     */
    String unhide(String text, Collection<ClassName> classes) {
        int body = text.indexOf("{\n", text.indexOf(" class "));
        Map<String, List<String>> hidden = new HashMap<>();
        for (ClassName type : classes) {
            String name = type.canonicalName();
            int dot = name.indexOf('.');
            if (dot > 0 && has(name.substring(0, dot)) && text.indexOf(name, body) >= 0) {
                hidden.computeIfAbsent(name.substring(0, dot), root -> new ArrayList<>())
                        .add(name);
            }
        }
        if (hidden.isEmpty()) {
            return text;
        }
        // Text, comments and the classes that bundle sources are passed over, as are members and labels.
        Matcher words = Pattern.compile(
                        Mention.INERT + "|(?s:class \\S+Sources\\d* \\{.*?\n    })"
                                + "|(?:(?<=this\\.)|(?<![.:])(?<!case ))(?<!\\p{javaJavaIdentifierPart})(\\p{javaJavaIdentifierPart}++)(?!\\()")
                .matcher(text)
                .region(body, text.length());
        StringBuilder renamed = new StringBuilder(text.length());
        int copied = 0;
        while (words.find()) {
            List<String> names = words.group(1) == null ? null : hidden.get(words.group(1));
            if (names != null && names.stream().noneMatch(name -> text.startsWith(name, words.start()))) {
                renamed.append(text, copied, words.start())
                        .append(lasting(List.of(words.group(1)), words.group(1) + "Value"));
                copied = words.end();
            }
        }
        return renamed.append(text, copied, text.length()).toString();
    }
}
