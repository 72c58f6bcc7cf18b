package dev.coax.infer;

import static dev.coax.infer.Samples.KIND;
import static dev.coax.infer.Samples.infer;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputTest {
    @TempDir
    Path folder;

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    @Test
    void foldersGiveTheirJsonFilesAndNameTheRest() throws IOException {
        Files.createDirectories(folder.resolve("more/.git"));
        Files.writeString(folder.resolve("a.JSON"), "\uFEFF{\r\n  \"a\": 1\r\n}");
        Files.write(folder.resolve("more/b.jsonl.gz"), gzip("{\"a\":null}\n\n{}"));
        Files.writeString(folder.resolve("more/.git/c.json"), "1");
        Path licence = Files.writeString(folder.resolve("LICENSE"), "text");
        assertThat(KIND.of(List.of(folder))).hasToString("{a: Null^1 + Num^1}^3");
        assertThat(Inference.passedOver(List.of(folder))).containsExactly(licence);
    }

    @Test
    void whatCannotBeReadIsNamed() throws IOException {
        assertThatThrownBy(() -> KIND.of(List.of(folder)))
                .hasMessageEndingWith("it has no .json, .jsonl or .ndjson file");
        assertThatThrownBy(() -> KIND.of(List.of(folder.resolve("none.json"))))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageEndingWith("none.json: there is no such file or folder");
        byte[] whole = gzip("{\"a\":1}\n".repeat(1000));
        Path cut = Files.write(folder.resolve("cut.gz"), Arrays.copyOf(whole, whole.length - 4));
        assertThatThrownBy(() -> KIND.skippingMalformed(_ -> {}).of(List.of(cut)))
                .hasMessageContaining("cut.gz: The gzip data is cut off");
        Path wide = Files.writeString(folder.resolve("wide.json"), "{}", UTF_16);
        assertThatThrownBy(() -> KIND.of(List.of(wide))).hasMessageContaining("UTF-16");
    }

    @Test
    void theLayoutOfTheValuesMakesNoDifference() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            List<String> items = Samples.items(random, 100);
            String end = List.of("\n", "\r\n", "\r", " ", "\n\n  ").get(seed % 5);
            String spread = String.join(end, items)
                    .replace(",", seed % 2 == 0 ? "," + end : end + ",")
                    .replace("{", "{" + end);
            Inference inference = Samples.LABEL.threads(3).blockSize(4 + random.nextInt(60));
            Summary expected = infer(Samples.LABEL, items);
            assertThat(infer(inference, spread)).as("seed %d", seed).isEqualTo(expected);
            assertThat(infer(inference.skippingMalformed(_ -> {}), spread)).isEqualTo(expected);
            assertThat(infer(inference.at("/a/1"), "{\"a\":[0,[" + String.join("," + end, items) + "]],\"z\":{}}"))
                    .isEqualTo(expected);
        }
    }

    @Test
    void aPointerTakesTheItemsOfEveryDocument() {
        assertThat(infer(KIND.at("/data"), "{\"data\":[1,2]}\n{\"x\":{\"data\":[null]},\"data\":[3]}"))
                .hasToString("Num^3");
        assertThat(infer(KIND.at("/"), "[1,2]")).hasToString("Num^2");
        assertThat(infer(KIND.at("/a~1b/*"), "{\"a/b\":{\"x\":1,\"y\":2}}")).hasToString("Num^2");
    }

    @Test
    void aPointerThatFindsNoArrayIsNeverSkipped() {
        Inference skipping = KIND.skippingMalformed(_ -> {});
        assertThatThrownBy(() -> infer(skipping.at("/data"), "{\"data\":[]}\n{\"error\":1,\"code\":2}"))
                .hasMessageContainingAll(
                        "in.json, line 2",
                        "There is nothing at /data. The document is an object; its keys are error, code");
        assertThatThrownBy(() -> infer(skipping.at("/data"), "{\"data\":{\"a\":1}}"))
                .hasMessageContaining(
                        "The value at /data is an object, not an array (/data/* takes its values); its keys are a");
    }

    @Test
    void aFailingEquivalenceReachesTheCaller() {
        Equivalence failing = new Equivalence() {
            @Override
            public String name() {
                return "failing";
            }

            @Override
            public String ofRecord(List<String> keys, Map<String, String> tags) {
                throw new IllegalStateException("mine");
            }
        };
        assertThatThrownBy(() -> infer(Inference.by(failing), "{}")).hasMessage("mine");
    }
}
