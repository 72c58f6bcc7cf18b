package dev.coax.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.cli.io.Streams;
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
