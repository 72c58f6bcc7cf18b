package dev.coax.manual;

import dev.coax.jdbc.Database;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The working directory of a page's commands and programs, each of which gets a JVM of its own. */
record Workspace(Path folder, Path classes) {
    /** Starts with the files in {@code given}, where {@code x.sqlite.sql} stands for the database that it creates. */
    static Workspace of(Path folder, Path given, Path classes) throws IOException {
        Files.createDirectories(folder);
        for (Path file : filesIn(given, "")) {
            String name = given.relativize(file).toString();
            if (name.endsWith(".sqlite.sql")) {
                try (Database database = Database.openSqlite(folder.resolve(name.replaceFirst("\\.sql$", "")))) {
                    database.execute(Files.readString(file));
                }
            } else {
                Files.copy(file, folder.resolve(name));
            }
        }
        return new Workspace(folder, classes);
    }

    static List<Path> filesIn(Path folder, String suffix) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(
                            path -> Files.isRegularFile(path) && path.toString().endsWith(suffix))
                    .toList();
        }
    }

    /** What the program prints on both streams, and then its exit code unless that is 0. */
    String run(String mainClass, List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dstdout.encoding=UTF-8",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                classes + File.pathSeparator + System.getProperty("java.class.path"),
                mainClass));
        command.addAll(arguments);
        Path log = folder.resolveSibling(folder.getFileName() + ".log");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            process.getOutputStream().close();
            String end = !process.waitFor(2, TimeUnit.MINUTES)
                    ? "(did not end)"
                    : process.exitValue() == 0 ? "" : "(exit code " + process.exitValue() + ")";
            return Files.readString(log) + end;
        } finally {
            process.destroyForcibly();
        }
    }
}
