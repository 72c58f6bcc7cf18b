package dev.coax.cli.generate.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import dev.coax.cli.Run;
import dev.coax.cli.generate.Compiled;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class RandomSamplesTest {
    @Test
    void anySamplesGiveCodeThatWritesThemBack(@TempDir Path out) throws IOException {
        check(out, 0, 4);
    }

    /** Tries each of these seeds, in one compilation. */
    static void check(Path out, int from, int to) throws IOException {
        var samples = new LinkedHashMap<String, List<JsonNode>>();
        for (int seed = from; seed < to; seed++) {
            var items = new RandomJson(seed * 7919L).items(20);
            var file = out.resolve(seed + ".jsonl");
            try (var lines = Files.newOutputStream(file)) {
                for (var item : items) {
                    lines.write(RoundTrip.EXACT.writeValueAsBytes(item));
                    lines.write('\n');
                }
            }
            var run = Run.coax("generate", "--out", out, "--package", "seed" + seed, "--name", "Root", file);
            assertThat(run.exit()).as("seed %d: %s", seed, run.err()).isZero();
            samples.put("seed" + seed + ".Root", items);
        }
        var compiled = Compiled.of(out);
        assertAll(samples.entrySet().stream()
                .map(it -> () -> RoundTrip.check(compiled.type(it.getKey()), it.getValue())));
    }
}
