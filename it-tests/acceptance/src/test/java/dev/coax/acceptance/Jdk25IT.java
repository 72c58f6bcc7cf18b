package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("tools")
class Jdk25IT extends SameBytes {
    Jdk25IT() {
        super(Compiler.JAVAC_25);
    }

    @Test
    void generatesTheSameBytes() throws IOException, InterruptedException {
        assertThat(Compiler.JAVAC_25.java("-version")).contains("version \"25");

        assertCompilesTheSampleAndTheEditsAlike();
    }

    @Test
    void aProcessorOnlyOnTheClassPathSaysThatItDidNotRun() throws IOException, InterruptedException {
        Compiler.Output output = Compiler.JAVAC_25.run(
                folder, Shop.sources("ontology", "billing"), "-cp", Shop.withRuntime(Checkout.processorJar()));

        assertThat(output.ran().failed()).contains("cannot find symbol", "annotationProcessorPaths", "-proc:full");
        assertThat(output.headlines()).singleElement().asString().contains("from JDK 23");
    }

    @Test
    void itRunsFromThereOnRequest() throws IOException, InterruptedException {
        Compiler.Output output = Compiler.JAVAC_25.run(
                folder,
                Shop.sources("ontology", "billing"),
                "-proc:full",
                "-Xlint:all,-processing",
                "-cp",
                Shop.withRuntime(Checkout.processorJar()));

        assertThat(output.ran().succeeded()).isEmpty();
        Shop.assertPrinted(Compiler.JAVAC_25.java("-cp", Shop.withRuntime(folder), "shop.billing.Main"));
    }
}
