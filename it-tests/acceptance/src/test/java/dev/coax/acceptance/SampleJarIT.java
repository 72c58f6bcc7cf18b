package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SampleJarIT {
    @ParameterizedTest
    @CsvSource({"art, Haystack Overflow, sample-queries.md", "finance, Nullhaven Pension Fund, sample-warehouses.md"})
    void runsOnBuiltInDataAsItsPageShows(String command, String word, String page)
            throws IOException, InterruptedException {
        List<String> lines =
                Jdk.run("java", "-jar", Checkout.sampleJar(), command).lines().toList();

        assertThat(lines).anyMatch(line -> line.contains(word));
        assertThat(Files.readAllLines(Checkout.existing("docs/" + page))).containsSequence(lines);
    }

    @Test
    void keepsTheLicenceOfEachLibraryApart() {
        assertThat(Folders.entries(Checkout.sampleJar()))
                .contains(
                        "META-INF/LICENSE",
                        "META-INF/licenses/fastcsv/META-INF/LICENSE",
                        "META-INF/licenses/jackson-core/META-INF/NOTICE",
                        "META-INF/licenses/lucene-core/META-INF/NOTICE.txt");
    }

    @Test
    void printsWhatItsPageShowsAndNoWarning() throws IOException, InterruptedException {
        String output = Jdk.run("java", "-jar", Checkout.sampleJar());

        assertThat(output).containsPattern("Total +34");
        assertThat(Files.readAllLines(Checkout.existing("docs/sample.md")))
                .containsSequence(output.lines().toList());
    }
}
