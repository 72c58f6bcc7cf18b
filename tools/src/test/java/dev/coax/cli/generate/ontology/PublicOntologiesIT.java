package dev.coax.cli.generate.ontology;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.cli.Run;
import dev.coax.cli.generate.Compiled;
import dev.coax.infer.Inference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Public data, from the folder shared/ beside the checkout. */
class PublicOntologiesIT {
    @ParameterizedTest
    @ValueSource(
            strings = {"stripe/fixtures3.json", "github-webhooks", "tate/artworks.jsonl", "chinook/ChinookData.json"})
    void everyItemLosesNothingButIds(String name, @TempDir Path out) throws IOException, ReflectiveOperationException {
        Path input = Path.of("../../shared/data", name);
        List<byte[]> items = new ArrayList<>();
        for (Path file : Inference.filesIn(List.of(input))) {
            List<String> texts = name.endsWith(".jsonl") ? Files.readAllLines(file) : List.of(Files.readString(file));
            texts.forEach(text -> items.add(text.getBytes(UTF_8)));
        }

        Run run = Run.coax("generate", "--out", out, "--ontology", "--name", "Root", input);

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(ThereAndBack.check(Compiled.of(out), "messages", "Root", items))
                .isPositive();
    }
}
