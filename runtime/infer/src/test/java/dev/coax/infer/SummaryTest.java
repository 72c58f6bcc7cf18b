package dev.coax.infer;

import static dev.coax.infer.Samples.LABEL;
import static dev.coax.infer.Samples.infer;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.runtime.CoercionException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SummaryTest {
    /** As users have stored it. It must open whole in every later release. */
    private static final String VERSION_1 = """
            {"coaxSummary":1,"equivalence":"label","limit":12,"keptValues":1,"skipped":1,"type":[
             {"kind":"null","count":1},
             {"kind":"boolean","count":2,"trues":1},
             {"kind":"number","count":4,"ints":1,"longs":1,"larger":1,"decimals":1,"min":"0.5","max":"99999999999999999999",
              "values":["4000000000",1]},
             {"kind":"array","count":1,"minLength":1,"maxLength":1,"elements":[
              {"kind":"map","count":1,"coarsened":true,"elements":[{"kind":"null","count":12}]}]},
             {"kind":"record","count":1,"label":"/a","fields":{"a":[
              {"kind":"string","count":1,"instant":1,"offsets":1,"irregular":1,
               "values":["2024-01-31T10:15:30+00:00",1],"complete":true}]}}]}
            """;

    private static Summary read(String text) {
        return Summary.read(new ByteArrayInputStream(text.getBytes(UTF_8)), "saved.json");
    }

    @Test
    void theFirstFormatOpens() {
        String map =
                IntStream.range(0, 12).mapToObj(i -> "\"" + i + "\":null").collect(Collectors.joining(",", "[{", "}]"));
        String json =
                "null true false 0.5 1 4000000000 99999999999999999999 {\"a\":\"2024-01-31T10:15:30+00:00\"}\noops\n"
                        + map;
        assertThat(read(VERSION_1))
                .isEqualTo(infer(LABEL.limit(12).keepingValues(1).skippingMalformed(_ -> {}), json));
    }

    @Test
    void theDeepestDataIsSaved() {
        Summary deep = infer(LABEL, "{\"a\":".repeat(500) + "1" + "}".repeat(500));
        assertThat(Samples.saved(deep).merge(deep).toString())
                .contains("Num^2")
                .hasSize(deep.toString().length());
    }

    @Test
    void aDamagedSummaryIsRefused() {
        for (int length = 0; length < VERSION_1.length() - 1; length += 7) {
            String cut = VERSION_1.substring(0, length);
            assertThatThrownBy(() -> read(cut))
                    .isInstanceOf(CoercionException.class)
                    .hasMessageStartingWith("saved.json");
        }
        assertThatThrownBy(() -> read(VERSION_1.replace("\"trues\":1", "\"trues\":3")))
                .hasMessageContainingAll("line 3", "do not add up");
        assertThatThrownBy(() -> read(VERSION_1.replace("trues", "truths"))).hasMessageContaining("damaged");
        assertThatThrownBy(() -> read(VERSION_1.replace("Summary\":1", "Summary\":2")))
                .hasMessageContaining("a later Coax");
    }

    @Test
    void aSummaryIsToldFromData(@TempDir Path folder) throws IOException {
        assertThat(Summary.isSummary(Files.writeString(folder.resolve("a"), VERSION_1)))
                .isTrue();
        assertThat(Summary.isSummary(Files.writeString(folder.resolve("b"), "{\"type\":[]}")))
                .isFalse();
    }
}
