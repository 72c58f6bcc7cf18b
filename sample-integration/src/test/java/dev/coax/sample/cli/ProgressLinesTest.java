package dev.coax.sample.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.migrate.Progress;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class ProgressLinesTest {
    @Test
    void printsEachNewTypeAndThenALineASecond() {
        StringWriter text = new StringWriter();
        ProgressLines lines = new ProgressLines(new PrintWriter(text));

        for (int read = 1; read <= 9; read++) {
            String type = read < 9 ? "Track" : "Album";
            lines.accept(new Progress(type, read, OptionalLong.empty(), 0, 0, 0, Duration.ofMillis(400L * read)));
        }

        assertThat(text.toString().lines().map(line -> line.substring(0, line.indexOf(" read"))))
                .containsExactly("Track: 1", "Track: 4", "Track: 7", "Album: 9");
    }
}
