package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the build put its jars, and where the shared files are. Anything missing fails the test. */
final class Checkout {
    private static final Path ROOT = Path.of(System.getProperty("coax.root"));

    private static final String LIBRARIES =
            "(jackson-|aalto-|stax2-|fastcsv-|jakarta\\.|jaxb-|txw2-|istack-|angus-|lucene-).*";

    private Checkout() {}

    static Path sampleJar() {
        return existing("sample-integration/target/coax-sample.jar");
    }

    static Path processorJar() {
        return jar("processor", "coax-processor");
    }

    /** What a user's program is compiled against. */
    static String runtimePath() {
        return path(runtimeJars());
    }

    static List<Path> runtimeJars() {
        return List.of(
                jar("annotations", "coax-annotations"),
                jar("runtime/core", "coax-runtime"),
                jar("runtime/jdbc", "coax-jdbc"),
                jarOf(Nullable.class));
    }

    /** Those, and the other modules with the file formats' libraries. */
    static List<Path> allJars() {
        List<Path> jars = new ArrayList<>(runtimeJars());
        for (String name : List.of("files", "json", "xml", "csv", "http", "migrate", "query", "warehouse")) {
            jars.add(jar("runtime/" + name, "coax-" + name));
        }
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of)
                .filter(jar -> jar.getFileName().toString().matches(LIBRARIES))
                .forEach(jars::add);
        return jars;
    }

    /** The samples' annotated types, without the commands. */
    static List<Path> sampleSources() throws IOException {
        return sampleSources(
                "ontology", "chinook", "store", "tate", "ubl", "csv", "cinema", "art", "finance", "people");
    }

    static List<Path> sampleSources(String... packages) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String part : packages) {
            sources.addAll(Folders.javaFiles(existing("sample-integration/src/main/java/dev/coax/sample/" + part)));
        }
        return sources;
    }

    static Path jarOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    static String version() {
        return System.getProperty("coax.version");
    }

    static Path maven() {
        return Path.of(System.getProperty("maven.home"), "bin/mvn");
    }

    /** That of the build which runs the tests. */
    static Path localRepository() {
        return Path.of(System.getProperty("maven.repository"));
    }

    /** A class path or a module path. */
    static String path(List<?> entries) {
        return entries.stream().map(Object::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** The tool that {@code .ci/with-tools} names in this variable. */
    static Path tool(String variable) {
        String path = System.getenv(variable);
        assertThat(path).as("%s, which .ci/with-tools sets", variable).isNotNull();
        return existing(path);
    }

    static Path shared(String path) {
        return existing("../shared/" + path);
    }

    static Path existing(String path) {
        Path file = ROOT.resolve(path).normalize();
        assertThat(file).exists();
        return file;
    }

    static Path jar(String module, String artifact) {
        return existing(module + "/target/" + artifact + "-" + version() + ".jar");
    }
}
