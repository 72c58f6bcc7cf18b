package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class SampleJarIT {
    @Test
    void printsWhatItsPageShowsAndNoWarning() throws IOException, InterruptedException {
        String output = Jdk.run("java", "-jar", Checkout.sampleJar());

        assertThat(output).containsPattern("Total +34");
        assertThat(Files.readAllLines(Checkout.existing("docs/sample.md")))
                .containsSequence(output.lines().toList());
    }
}
