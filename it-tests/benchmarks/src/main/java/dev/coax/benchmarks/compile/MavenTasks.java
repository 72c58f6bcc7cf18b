package dev.coax.benchmarks.compile;

import dev.coax.benchmarks.Folders;
import dev.coax.benchmarks.Processes;
import dev.coax.benchmarks.Task;
import dev.coax.benchmarks.Turn;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** A real {@code mvn compile} of a project that names its processor as the README does, beside the same with MapStruct. */
public final class MavenTasks {
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>timed</groupId><artifactId>%s</artifactId><version>1</version>
              %s
            </project>
            """;

    private final Path jars;

    private enum Kind {
        CLEAN,
        EDIT,
        REPORT
    }

    /** Takes the folder of the tools' jars. */
    public MavenTasks(Path jars) {
        this.jars = jars;
    }

    public List<Task> all() {
        return List.of(
                task("mvn-clean", Kind.CLEAN, "MapStruct"),
                task("mvn-edit", Kind.EDIT, "MapStruct"),
                task("mvn-report", Kind.REPORT, "no report"));
    }

    private Task task(String name, Kind kind, String other) {
        return new Task(name, 50, "pairs", other, (isCoax, pairs, folder) -> prepare(kind, isCoax, pairs, folder));
    }

    private Turn prepare(Kind kind, boolean isCoax, int pairs, Path parent) throws Exception {
        Tool tool = isCoax || kind == Kind.REPORT ? Tool.COAX : Tool.MAPSTRUCT;
        boolean reports = isCoax && kind == Kind.REPORT;
        Path folder = parent.resolve(isCoax ? "coax" : "other");
        Model model = ModelGenerator.generate(new Size(pairs, 20, 20), 2);
        Build build = Build.of(folder, model, tool, jars);
        List<String> options = new ArrayList<>(tool.options());
        if (reports) {
            options.add("-Acoax.report=target");
        }
        ProcessBuilder maven = project(folder, tool, options);
        if (kind == Kind.EDIT) {
            Processes.time(maven, 0);
        }
        String edited = model.pairs().findFirst().orElseThrow().domain().replace('.', '/');
        return () -> {
            if (kind == Kind.EDIT) {
                Files.writeString(folder.resolve("src/" + edited + ".java"), "// Edited.\n", StandardOpenOption.APPEND);
            } else {
                Folders.delete(build.classes());
                Folders.delete(folder.resolve("target"));
            }
            FileTime start = FileTime.fromMillis(System.currentTimeMillis());
            double seconds = Processes.time(maven, 0);
            FileTime compiled = Files.getLastModifiedTime(build.classes().resolve(edited + ".class"));
            Turn.require(true, compiled.compareTo(start) > 0);
            Turn.require(reports, Files.exists(folder.resolve("target/coax-report.html")));
            agree(Results.of(model, build), parent.resolve("results"));
            return seconds;
        };
    }

    private static void agree(List<String> results, Path first) throws IOException {
        if (Files.notExists(first)) {
            Files.write(first, results);
        }
        Turn.require(Files.readAllLines(first), results);
    }

    /** Writes the pom, and a repository of the tool's jars, so that nothing is installed in the user's own. */
    private ProcessBuilder project(Path folder, Tool tool, List<String> options) throws IOException {
        Path repository = folder.resolve("repository");
        StringBuilder dependencies = new StringBuilder();
        for (String library : tool.libraries()) {
            dependencies.append(install(library, repository, "dependency"));
        }
        String arguments = options.stream().map("<arg>%s</arg>"::formatted).collect(Collectors.joining());
        String processor = install(tool.processorJar, repository, "path");
        String project = """
                <properties><project.build.sourceEncoding>UTF-8</project.build.sourceEncoding></properties>
                <dependencies>%s</dependencies>
                <build>
                  <sourceDirectory>src</sourceDirectory>
                  <outputDirectory>classes</outputDirectory>
                  <plugins><plugin>
                    <artifactId>maven-compiler-plugin</artifactId>
                    <version>3.16.0</version>
                    <configuration>
                      <release>25</release>
                      <annotationProcessorPaths>%s</annotationProcessorPaths>
                      <compilerArgs>%s</compilerArgs>
                    </configuration>
                  </plugin></plugins>
                </build>""".formatted(dependencies, processor, arguments);
        Files.writeString(folder.resolve("pom.xml"), POM.formatted("app", project));
        ProcessBuilder maven = new ProcessBuilder(
                        "mvn",
                        "-B",
                        "-q",
                        // The project's own build has fetched the plugins.
                        "--offline",
                        "-Dmaven.repo.local=" + repository,
                        "-Dmaven.repo.local.tail=" + buildsRepository(),
                        "compile")
                .directory(folder.toFile())
                .inheritIO();
        maven.environment().keySet().removeAll(List.of("MAVEN_OPTS", "MAVEN_ARGS", "JAVA_TOOL_OPTIONS"));
        return maven;
    }

    /** The local repository of the build that made this jar. */
    private static String buildsRepository() throws IOException {
        try (InputStream in = Objects.requireNonNull(MavenTasks.class.getResourceAsStream("/local-repository.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
        }
    }

    private String install(String jar, Path repository, String element) throws IOException {
        String name = jar.replace(".jar", "");
        Path folder = Files.createDirectories(
                repository.resolve("timed").resolve(name).resolve("1"));
        Files.copy(jars.resolve(jar), folder.resolve(name + "-1.jar"));
        Files.writeString(folder.resolve(name + "-1.pom"), POM.formatted(name, ""));
        return "<%1$s><groupId>timed</groupId><artifactId>%2$s</artifactId><version>1</version></%1$s>"
                .formatted(element, name);
    }
}
