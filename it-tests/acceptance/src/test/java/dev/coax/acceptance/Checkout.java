package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the build put its jars, and where the shared files are. Anything missing fails the test. */
final class Checkout {
    private static final Path ROOT = Path.of(System.getProperty("coax.root"));

    private Checkout() {}

    static Path sampleJar() {
        return existing("sample-integration/target/coax-sample.jar");
    }

    static Path processorJar() {
        return jar("processor", "coax-processor");
    }

    /** What a user's program is compiled against. */
    static String runtimePath() {
        Path jspecify = Path.of(URI.create(Nullable.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
        return Stream.of(
                        jar("annotations", "coax-annotations"),
                        jar("runtime/core", "coax-runtime"),
                        jar("runtime/jdbc", "coax-jdbc"),
                        jspecify)
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
    }

    static Path shared(String path) {
        return existing("../shared/" + path);
    }

    static Path existing(String path) {
        Path file = ROOT.resolve(path).normalize();
        assertThat(file).exists();
        return file;
    }

    private static Path jar(String module, String artifact) {
        return existing(module + "/target/" + artifact + "-" + System.getProperty("coax.version") + ".jar");
    }
}
