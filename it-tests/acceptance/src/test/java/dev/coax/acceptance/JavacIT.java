package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class JavacIT extends SameBytes {
    JavacIT() {
        super(Compiler.JAVAC);
    }

    // This is how Gradle brings a class whose own source has not changed.
    @Test
    void aClassThatIsProcessedFromItsClassFileGivesWhatItsSourceDoes() throws IOException, InterruptedException {
        Edit leaf = Edit.named("leaf");
        leaf.write(folder.resolve("src"), true);
        Compiler.Output first =
                Compiler.JAVAC.compile(folder.resolve("first"), Folders.javaFiles(folder.resolve("src")));
        Map<String, String> expected = first.generated();
        Files.delete(first.folder().resolve("leaf/MapperImpl.java"));
        Files.delete(first.folder().resolve("leaf/MapperImpl.class"));

        Compiler.Output second =
                Compiler.JAVAC.compile(folder.resolve("second"), List.of(Path.of("leaf.Mapper")), first.folder());

        assertSame(expected, second.generated());
    }

    @Test
    void aConstructorWhoseNamesAreLostIsNeverFilledByPosition() throws IOException, InterruptedException {
        Edit.named("neighbours").write(folder, true);
        Path sources = folder.resolve("billing/src/main/java/neighbours");
        Path library = folder.resolve("library");
        Compiler.JAVAC
                .run(library, List.of(sources.resolve("Person.java")), "-cp", Checkout.runtimePath())
                .ran()
                .succeeded();

        Compiler.Output output =
                Compiler.JAVAC.compile(folder.resolve("out"), List.of(sources.resolve("PersonDto.java")), library);

        assertThat(output.ran().failed()).contains("[COAX110]", "Person", "-parameters");
    }

    @Test
    void aProcessorOnlyOnTheClassPathSaysThatItDidNotRun() throws IOException, InterruptedException {
        Compiler.Output output = Compiler.JAVAC.run(
                folder, Shop.sources("ontology", "billing"), "-cp", Shop.withRuntime(Checkout.processorJar()));

        assertThat(output.ran().failed()).contains("cannot find symbol", "annotationProcessorPaths", "-proc:full");
        assertThat(output.headlines()).singleElement().asString().contains("only on the class path");
    }

    @Test
    void itRunsFromThereOnRequest() throws IOException, InterruptedException {
        Compiler.Output output = Compiler.JAVAC.run(
                folder,
                Shop.sources("ontology", "billing"),
                "-proc:full",
                "-Xlint:all,-processing",
                "-cp",
                Shop.withRuntime(Checkout.processorJar()));

        assertThat(output.ran().succeeded()).isEmpty();
        Shop.assertPrinted(Jdk.run("java", "-cp", Shop.withRuntime(folder), "shop.billing.Main"));
    }

    @Test
    void aMissingImplementationIsExplainedWhenNoProcessorRuns() throws IOException, InterruptedException {
        Compiler.Output output = Compiler.JAVAC.run(
                folder,
                Shop.sources("ontology", "billing"),
                "-proc:none",
                "-cp",
                Shop.withRuntime(Checkout.processorJar()));

        assertThat(output.ran().failed()).contains("cannot find symbol");
        assertThat(output.headlines()).singleElement().asString().contains("no annotation processor ran");
    }

    @Test
    void nothingIsSaidWhenProcessingIsOffAndTheImplementationsAreGiven() throws IOException, InterruptedException {
        List<Path> sources = Shop.sources("ontology");
        Compiler.Output first = Compiler.JAVAC.compile(folder.resolve("first"), sources);
        sources.addAll(Folders.javaFiles(first.folder()));

        Compiler.Output second = Compiler.JAVAC.run(
                folder.resolve("second"), sources, "-proc:none", "-cp", Shop.withRuntime(Checkout.processorJar()));

        assertThat(second.ran().succeeded()).isEmpty();
    }
}
