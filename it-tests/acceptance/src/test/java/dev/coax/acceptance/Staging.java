package dev.coax.acceptance;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Lays the packaged jars out as a Maven repository, so that no test installs anything in the user's own. */
final class Staging {
    private Staging() {}

    static Path repository(Path folder) throws IOException {
        Folders.copy(Checkout.existing("bom/pom.xml"), place(folder, "coax-bom", ".pom"));
        Folders.copy(Checkout.existing("pom.xml"), place(folder, "coax-parent", ".pom"));
        add(folder, "annotations", "coax-annotations", "pom.xml");
        add(folder, "runtime/core", "coax-runtime", "pom.xml");
        add(folder, "runtime/jdbc", "coax-jdbc", "pom.xml");
        add(folder, "runtime/migrate", "coax-migrate", "pom.xml");
        add(folder, "processor", "coax-processor", "dependency-reduced-pom.xml");
        Path jspecify = Checkout.jarOf(Nullable.class).getParent();
        for (String ending : new String[] {".jar", ".pom"}) {
            for (Path file : Folders.files(jspecify, ending)) {
                Folders.copy(
                        file,
                        folder.resolve("org/jspecify/jspecify")
                                .resolve(jspecify.getParent().relativize(file)));
            }
        }
        return folder;
    }

    private static void add(Path folder, String module, String artifact, String pom) throws IOException {
        Folders.copy(Checkout.jar(module, artifact), place(folder, artifact, ".jar"));
        Folders.copy(Checkout.existing(module + "/" + pom), place(folder, artifact, ".pom"));
    }

    static Path place(Path folder, String artifact, String ending) {
        return folder.resolve("dev/coax/%1$s/%2$s/%1$s-%2$s%3$s".formatted(artifact, Checkout.version(), ending));
    }
}
