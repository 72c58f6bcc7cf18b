package dev.coax.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.cli.io.ProgressLine;
import dev.coax.cli.io.Streams;
import dev.coax.infer.Progress;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;

/** What every command does with its streams. */
class StreamsTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void aClosedPipeIsQuietAndAFullDiskIsNot() {
        assertThat(Main.run(failingWith("Broken pipe"), "infer", "-f", "schema"))
                .isEqualTo(141);
        assertThat(err.size()).isZero();

        assertThat(Main.run(failingWith("No space left on device"), "infer")).isEqualTo(1);
        assertThat(err.toString(UTF_8)).contains("Cannot write to standard output: No space left on device");
    }

    @Test
    void helpIsAResultAndNoCommandIsAMistake() {
        assertThat(Run.coax("--help").out()).contains("infer", "merge", "diff");
        assertThat(Run.coax("infer", "--version").out()).startsWith("coax ");
        assertThat(Run.coax().exit()).isEqualTo(2);
        assertThat(Run.coax("infre").err()).contains("coax infer");
    }

    @Test
    void progressOnATerminalLeavesNothingBehind() {
        assertThat(progress(true))
                .contains("\rRead 11.0 MB of 20.0 MB (55%), 11,000 items")
                .doesNotContain("\n")
                .matches("(?s).*\r {43}\r");
    }

    @Test
    void progressInALogIsAFewWholeLines() {
        assertThat(progress(false).lines())
                .containsExactly(
                        "coax: Read 1.0 MB of 20.0 MB (5%), 1,000 items",
                        "coax: Read 11.0 MB of 20.0 MB (55%), 11,000 items");
    }

    private String progress(boolean terminal) {
        var streams = new Streams(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, terminal);
        try (ProgressLine line = new ProgressLine(streams)) {
            for (long second = 1; second <= 11; second++) {
                line.show(new Progress(second * 1_000_000, 20_000_000, second * 1000));
            }
        }
        return err.toString(UTF_8);
    }

    private Streams failingWith(String message) {
        OutputStream out = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(message);
            }
        };
        return new Streams(InputStream.nullInputStream(), out, err);
    }
}
