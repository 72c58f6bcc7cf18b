package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What holds for every compiler: it generates what this JDK's javac does from sources alone. */
abstract class SameBytes {
    @TempDir
    Path folder;

    private final Compiler compiler;

    SameBytes(Compiler compiler) {
        this.compiler = compiler;
    }

    @Test
    void anOntologyInAJarGivesWhatItsSourcesDo() throws IOException, InterruptedException {
        Map<String, String> expected = Compiler.JAVAC
                .compile(folder.resolve("whole"), Shop.sources("ontology", "billing"))
                .generated();

        Compiler.Output ontology = compiler.compile(folder.resolve("ontology"), Shop.sources("ontology"));
        Map<String, String> generated = new TreeMap<>(ontology.generated());
        Path jar = folder.resolve("ontology.jar");
        for (Path source : Folders.javaFiles(ontology.folder())) {
            Files.delete(source);
        }
        Jdk.run("jar", "-cf", jar, "-C", ontology.folder(), ".");
        Compiler.Output billing = compiler.compile(folder.resolve("billing"), Shop.sources("billing"), jar);
        generated.putAll(billing.generated());

        assertSame(expected, generated);
        Shop.assertPrinted(Jdk.run("java", "-cp", Shop.withRuntime(jar, billing.folder()), "shop.billing.Main"));
    }

    @Test
    void aConnectorThatIsCompiledAlreadyGivesTheMigrationThatItsSourcesDo() throws IOException, InterruptedException {
        Path sources = folder.resolve("src");
        Edit.named("upstreammigration").write(sources, true);
        String moves = "upstreammigration/MovesImpl.java";
        String expected = Compiler.JAVAC
                .compile(folder.resolve("whole"), Folders.javaFiles(sources))
                .generated()
                .get(moves);

        Compiler.Output old = compiler.compile(folder.resolve("old"), Folders.javaFiles(sources.resolve("ontology")));
        old.ran().succeeded();
        for (Path source : Folders.javaFiles(old.folder())) {
            Files.delete(source);
        }
        Compiler.Output billing =
                compiler.compile(folder.resolve("new"), Folders.javaFiles(sources.resolve("billing")), old.folder());

        assertThat(billing.generated().get(moves))
                .isEqualTo(expected)
                .containsIgnoringWhitespaces(".leaving(\"LineRow.note\")");
    }

    @Test
    void aTypeFromALaterRoundIsWaitedForAndEachFileIsWrittenOnce() throws IOException, InterruptedException {
        Path tool = folder.resolve("tool");
        Compiler.JAVAC
                .run(tool, List.of(Checkout.existing("it-tests/projects/rounds/LaterWriter.java")), "-proc:none")
                .ran()
                .succeeded();

        Compiler.Output output = compiler.run(
                folder.resolve("out"),
                List.of(Checkout.existing("it-tests/projects/rounds/Rounds.java")),
                "-cp",
                Checkout.runtimePath(),
                "-processorpath",
                Checkout.path(List.of(Checkout.processorJar(), tool)),
                "-processor",
                "dev.coax.processor.CoaxProcessor,LaterWriter");

        assertThat(output.generated()).containsKeys("rounds/Rounds_AtOnceImpl.java", "rounds/LaterCoercions.java");
        assertThat(Jdk.run("java", "-cp", Shop.withRuntime(output.folder()), "rounds.Rounds"))
                .isEqualTo("[Later[n=1, m=2], Later[n=3, m=4], Text[n=5, m=6], Early[n=7, m=8]]");
    }

    void assertCompilesTheSampleAndTheEditsAlike() throws IOException, InterruptedException {
        List<Path> sources = new ArrayList<>();
        sources.addAll(Checkout.sampleSources());
        for (Edit edit : Edit.all()) {
            edit.write(folder.resolve("edits"), true);
        }
        sources.addAll(Folders.javaFiles(folder.resolve("edits")));
        sources.addAll(Shop.sources("ontology", "billing"));

        Compiler.Output expected = Compiler.JAVAC.compile(folder.resolve("expected"), sources);
        Compiler.Output actual = compiler.compile(folder.resolve("actual"), sources);

        assertSame(expected.generated(), actual.generated());
        assertThat(actual.headlines()).isNotEmpty().isEqualTo(expected.headlines());
    }

    static void assertSame(Map<String, String> expected, Map<String, String> actual) {
        assertThat(actual.keySet()).isNotEmpty().isEqualTo(expected.keySet());
        expected.forEach((path, text) -> assertThat(actual.get(path)).as(path).isEqualTo(text));
    }
}
