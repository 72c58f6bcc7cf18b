package dev.coax.acceptance;

import static java.nio.file.FileVisitResult.CONTINUE;
import static java.nio.file.FileVisitResult.SKIP_SUBTREE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Coax, installed by the README's command into a local repository of its own. The user's repository is only read. */
record Installation(Path repository) {
    private static final Pattern LEFT_OUT =
            Pattern.compile("\\.git|.*/src/test|.*/target/(?!classes$|generated-sources$)[^/]*"
                    + "|(?!annotations/|processor/|runtime/).*/(src|target)");

    // It builds a copy, because other tests are reading the checkout's jars. The classes are those already compiled.
    static Installation in(Path folder) throws IOException, InterruptedException {
        Installation installation = new Installation(folder.resolve("repository"));
        List<String> command = new ArrayList<>(
                List.of(Readme.section("In your project").block("sh").strip().split(" ")));
        assertThat(command.removeFirst()).isEqualTo("mvn");
        Collections.addAll(command, "-Dmaven.main.skip", "-Dspotless.check.skip");
        installation.maven(copyOfCheckout(folder.resolve("coax")), command);
        return installation;
    }

    String maven(Path project, List<String> command) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(command);
        Collections.addAll(arguments, "-B", "-ntp", option(), "-Dmaven.repo.local.tail=" + Checkout.localRepository());
        return Ran.in(project, Checkout.maven(), arguments).succeeded();
    }

    /** Names this repository to Maven or Gradle. */
    String option() {
        return "-Dmaven.repo.local=" + repository;
    }

    List<String> artifacts() throws IOException {
        return Folders.files(repository.resolve("dev/coax"), ".pom").stream()
                .map(pom -> pom.getParent().getParent().getFileName().toString())
                .toList();
    }

    Path file(String artifact, String ending) {
        return Staging.place(repository, artifact, ending);
    }

    private static Path copyOfCheckout(Path to) throws IOException {
        Path root = Checkout.existing(".");
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return isLeftOut(root.relativize(folder)) ? SKIP_SUBTREE : CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                if (!isLeftOut(root.relativize(file))) {
                    Folders.copy(file, to.resolve(root.relativize(file)));
                }
                return CONTINUE;
            }
        });
        return to;
    }

    private static boolean isLeftOut(Path path) {
        return LEFT_OUT.matcher(path.toString().replace('\\', '/')).matches();
    }
}
