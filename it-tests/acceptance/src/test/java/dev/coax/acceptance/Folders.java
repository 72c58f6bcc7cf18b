package dev.coax.acceptance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads and writes trees of files. */
final class Folders {
    private Folders() {}

    static List<Path> files(Path root, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(
                            file -> Files.isRegularFile(file) && file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    static List<Path> javaFiles(Path root) throws IOException {
        return files(root, ".java");
    }

    /** The text of each Java file, by its path under the root. */
    static Map<String, String> sources(Path root) throws IOException {
        Map<String, String> sources = new TreeMap<>();
        for (Path file : javaFiles(root)) {
            sources.put(root.relativize(file).toString().replace('\\', '/'), Files.readString(file));
        }
        return sources;
    }

    /** The names in a jar. */
    static List<String> entries(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    static void copy(Path file, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        Files.copy(file, to, StandardCopyOption.REPLACE_EXISTING);
    }
}
