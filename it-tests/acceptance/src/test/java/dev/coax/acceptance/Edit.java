package dev.coax.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A change to a small program in the shop's two modules. {@code edits.txt} has them all, and their notation. */
record Edit(String name, String warning, List<String> files) {
    static List<Edit> all() throws IOException {
        try (InputStream in = Edit.class.getResourceAsStream("edits.txt")) {
            return Stream.of(new String(in.readAllBytes(), UTF_8).split("(?m)^## ", -1))
                    .skip(1)
                    .map(Edit::parse)
                    .toList();
        }
    }

    static Edit named(String name) throws IOException {
        return all().stream()
                .filter(edit -> edit.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static Edit parse(String text) {
        List<String> parts = List.of(text.split("(?m)^-- ", -1));
        String[] head = parts.get(0).strip().split(" warns ", 2);
        return new Edit(head[0], head.length > 1 ? head[1] : "", parts.subList(1, parts.size()));
    }

    boolean changes(String module) {
        return files.stream().anyMatch(file -> file.startsWith(module + " ") && file.contains("[["));
    }

    /** Writes the program as it is before or after. A file that is right already keeps its date. */
    void write(Path project, boolean isMade) throws IOException {
        boolean hasModel = files.stream().anyMatch(file -> file.startsWith("ontology "));
        for (String file : files) {
            String[] words = file.split("\\s", 3);
            boolean isModel = words[0].equals("ontology");
            String inPackage = isModel ? name + ".model" : name;
            String text = "package " + inPackage
                    + "; import dev.coax.*; import java.util.*; import org.jspecify.annotations.*;"
                    + (hasModel && !isModel ? " import " + name + ".model.*;\n" : "\n")
                    + words[2].replaceAll("\\[\\[(.*?)\\|(.*?)]]", isMade ? "$2" : "$1");
            Path path = project.resolve(
                    words[0] + "/src/main/java/" + inPackage.replace('.', '/') + "/" + words[1] + ".java");
            if (!Files.exists(path) || !Files.readString(path).equals(text)) {
                Folders.write(path, text);
            }
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
