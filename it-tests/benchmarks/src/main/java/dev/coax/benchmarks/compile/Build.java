package dev.coax.benchmarks.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.coax.benchmarks.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A folder with all that {@code javac @javac.args} needs. */
record Build(Path folder, List<Path> libraries) {
    /** Seconds that one process took. */
    record Time(double cpu, double wall) {}

    /** Writes the model for a tool, whose jars are in the given folder. */
    static Build of(Path folder, Model model, Tool tool, Path jars) throws IOException {
        Folders.delete(folder.resolve("src"));
        for (Map.Entry<String, String> source : Sources.of(model, tool).entrySet()) {
            Path file = folder.resolve("src").resolve(source.getKey());
            Files.createDirectories(file.getParent());
            Files.writeString(file, source.getValue());
        }
        Build build =
                new Build(folder, tool.libraries().stream().map(jars::resolve).toList());
        List<String> options = new ArrayList<>(tool.options());
        options.addAll(List.of("-processorpath", jars.resolve(tool.processorJar).toString()));
        build.writeArguments(options, javaFiles(folder.resolve("src")));
        return build;
    }

    /** The build that compiles this one's sources and a copy of what it last generated, with no processor. */
    Build floor(Path floorFolder) throws IOException {
        Folders.delete(floorFolder.resolve("src"));
        List<Path> sources = new ArrayList<>(javaFiles(folder.resolve("src")));
        for (Path file : javaFiles(generated())) {
            Path copy = floorFolder.resolve("src").resolve(generated().relativize(file));
            Files.createDirectories(copy.getParent());
            sources.add(Files.copy(file, copy));
        }
        Build floor = new Build(floorFolder, libraries);
        floor.writeArguments(List.of("-proc:none"), sources);
        return floor;
    }

    Path classes() {
        return folder.resolve("classes");
    }

    long generatedBytes() throws IOException {
        long bytes = 0;
        for (Path file : javaFiles(generated())) {
            bytes += Files.size(file);
        }
        return bytes;
    }

    /** Compiles from nothing, in a new process, which must have nothing to say. */
    Time compile() throws IOException, InterruptedException {
        for (Path output : List.of(classes(), generated())) {
            Folders.delete(output);
            Files.createDirectories(output);
        }
        // Java cannot ask for the CPU time of a process that has ended, but a shell can.
        ProcessBuilder builder = new ProcessBuilder(
                        "bash",
                        "-c",
                        "LC_NUMERIC=C; TIMEFORMAT='%U %S %R'; time \"$0\" @javac.args",
                        Path.of(System.getProperty("java.home"), "bin", "javac").toString())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment()
                .keySet()
                .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVAC_OPTIONS", "_JAVA_OPTIONS", "LC_ALL"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        if (process.waitFor() != 0 || output.lines().count() != 1) {
            throw new IllegalStateException("javac in " + folder + " printed:\n" + output);
        }
        double[] seconds = Stream.of(output.split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new Time(seconds[0] + seconds[1], seconds[2]);
    }

    private Path generated() {
        return folder.resolve("generated");
    }

    private void writeArguments(List<String> options, List<Path> sources) throws IOException {
        String classPath = libraries.stream().map(Path::toString).collect(joining(File.pathSeparator));
        Files.write(
                folder.resolve("javac.args"),
                Stream.of(options, List.of("-cp", classPath, "-d", classes(), "-s", generated()), sources)
                        .flatMap(List::stream)
                        .map(argument -> '"' + argument.toString().replace("\\", "\\\\") + '"')
                        .toList());
    }

    private static List<Path> javaFiles(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .toList();
        }
    }
}
