package dev.coax.infer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the JSON files of a folder. */
final class Folders {
    private static final Pattern JSON = Pattern.compile("(?is).*\\.(json|jsonl|ndjson|geojson)(\\.gz)?");

    private Folders() {}

    static List<Path> json(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        List<Path> files = all(path).stream().filter(Folders::isJson).toList();
        if (files.isEmpty()) {
            throw new UncheckedIOException(
                    "Cannot read " + path + ": it has no .json, .jsonl or .ndjson file",
                    new NoSuchFileException(path.toString()));
        }
        return files;
    }

    static List<Path> others(Path path) {
        return Files.isDirectory(path)
                ? all(path).stream().filter(file -> !isJson(file)).toList()
                : List.of();
    }

    private static boolean isJson(Path file) {
        return isJsonName(file.toString());
    }

    static boolean isJsonName(String name) {
        return JSON.matcher(name).matches();
    }

    private static List<Path> all(Path folder) {
        List<Path> files = new ArrayList<>();
        add(folder, new HashSet<>(), files);
        return files;
    }

    // Links are followed, but to each folder only once.
    private static void add(Path folder, Set<Path> visited, List<Path> files) {
        try (Stream<Path> entries = Files.list(folder)) {
            if (!visited.add(folder.toRealPath())) {
                return;
            }
            for (Path entry : entries.filter(
                            entry -> !String.valueOf(entry.getFileName()).startsWith("."))
                    .sorted()
                    .toList()) {
                if (Files.isDirectory(entry)) {
                    add(entry, visited, files);
                } else {
                    files.add(entry);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot list the folder " + folder, e);
        }
    }
}
