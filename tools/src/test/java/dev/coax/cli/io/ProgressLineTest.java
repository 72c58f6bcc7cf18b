package dev.coax.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.infer.Progress;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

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
}
