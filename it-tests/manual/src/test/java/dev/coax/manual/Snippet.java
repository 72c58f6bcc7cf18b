package dev.coax.manual;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Java text that mixes imports, types and other lines, sorted by what starts in the first column. Every line goes into
 * some part, so one that is sorted wrongly fails to compile.
 *
 * @param rest what is neither an import nor a type
 */
record Snippet(List<Part> imports, Map<String, Part> types, Part rest) {
    private static final Pattern TYPE = Pattern.compile(
            "(?:@[^/]* )?(?:(?:public|final|abstract|sealed|non-sealed) )*(?:record|class|@?interface|enum) (\\w+)");

    /** Lines of a file, by their numbers. */
    record Part(String file, Map<Integer, String> lines) {
        Part(String file) {
            this(file, new LinkedHashMap<>());
        }

        boolean isBlank() {
            return lines.values().stream().allMatch(String::isBlank);
        }
    }

    static Snippet of(String file, int firstLine, String text) {
        Snippet snippet = new Snippet(new ArrayList<>(), new LinkedHashMap<>(), new Part(file));
        Part current = snippet.rest;
        Part unnamed = null;
        int number = firstLine;
        for (String line : text.lines().toList()) {
            Matcher type = TYPE.matcher(line);
            if (type.lookingAt()) {
                current = unnamed == null ? new Part(file) : unnamed;
                unnamed = null;
                if (snippet.types.put(type.group(1), current) != null) {
                    throw new AssertionError(file + ":" + number + ": " + type.group(1) + " is declared twice");
                }
            } else if (unnamed == null && (line.startsWith("@") || line.startsWith("/**"))) {
                unnamed = new Part(file);
                current = unnamed;
            } else if (unnamed == null && line.startsWith("import ")) {
                current = new Part(file);
                snippet.imports.add(current);
            } else if (unnamed == null && line.matches("[^\\s})].*")) {
                current = snippet.rest;
            }
            current.lines.put(number++, line);
        }
        if (unnamed != null) {
            snippet.rest.lines.putAll(unnamed.lines);
        }
        return snippet;
    }
}
