package dev.coax.infer;

import static dev.coax.infer.Samples.KIND;
import static dev.coax.infer.Samples.infer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MalformedTest {
    private static final String GOOD = "{\"a\":1}";
    private static final List<String> BAD = List.of(
            "{\"a\":",
            "{",
            "{\"a\":\"x",
            "{\"a\":1",
            "{\"b\":[1,",
            "{\"b\":1,}",
            "{\"b\":1} oops",
            "oops",
            "}",
            "{\"b\":1},",
            "{'b':1}",
            "{\"b\":NaN}",
            "{\"b\":1,\"b\":2}",
            "{\"b\":1e9999999999}",
            "\"b\":1}",
            "[".repeat(600));

    @Test
    void theFirstBadLineIsNamedAndSkippingCountsThemAll() {
        for (int seed = 0; seed < 160; seed++) {
            Random random = new Random(seed);
            List<String> lines = new ArrayList<>(Collections.nCopies(300, GOOD));
            int first = seed % 3 == 0 ? 0 : random.nextInt(200);
            int second = seed % 5 == 0 ? 299 : first + 2 + random.nextInt(90);
            lines.set(first, BAD.get(seed % BAD.size()));
            lines.set(second, BAD.get(random.nextInt(BAD.size())));
            String json = String.join(List.of("\n", "\r\n", "\r").get(random.nextInt(3)), lines);
            Inference inference =
                    (random.nextBoolean() ? KIND : Samples.LABEL).threads(3).blockSize(32 + random.nextInt(2000));

            assertThatThrownBy(() -> infer(inference, json))
                    .as("seed %d", seed)
                    .isInstanceOf(CoercionException.class)
                    .hasMessageMatching("in.json, line " + (first + 1) + "\\D.*");
            List<Problem> told = new ArrayList<>();
            Summary summary = infer(inference.skippingMalformed(told::add), json);
            assertThat(summary).as("seed %d", seed).hasToString("{a: Num^298}^298");
            assertThat(summary.skipped()).isEqualTo(2);
            assertThat(told)
                    .map(problem -> problem.origin().replaceAll(", column.*", ""))
                    .containsExactly("in.json, line " + (first + 1), "in.json, line " + (second + 1));
        }
    }

    @Test
    void aFaultInADocumentHasItsOwnLineAndColumn() {
        String json = "{\n  \"a\": [\n    {\"b\": 1},\n    {\"b\" 2}\n  ]\n}\n";
        for (int blockSize : new int[] {1, 4096}) {
            assertThatThrownBy(() -> infer(KIND.blockSize(blockSize), json))
                    .hasMessageStartingWith("in.json, line 4, column 10: The JSON is malformed: expected a colon");
        }
    }

    @Test
    void thePartsOfABrokenDocumentAreNotTakenForItems() {
        Summary summary = infer(
                KIND.skippingMalformed(_ -> {}), "{\n  \"a\": [\n    oops,\n    {\"b\": 2}\n  ]\n}\n{\n  \"c\": 1\n}");
        assertThat(summary).hasToString("{c: Num^1}^1");
        assertThat(summary.skipped()).isEqualTo(6);
    }

    @Test
    void aKeyThatIsGivenTwiceIsRefusedInAMapToo() {
        String keys =
                IntStream.range(0, 100).mapToObj(i -> "{\"k" + i + "\":1}\n").collect(Collectors.joining());
        assertThatThrownBy(() -> infer(KIND.limit(10).threads(1), keys + "{\"x\":1,\"x\":2}"))
                .hasMessageContainingAll("line 101", "The key is given twice: x");
    }

    @Test
    void halfASurrogatePairInAKeyIsNamed() {
        for (String key : List.of("\\ud800", "\\ud800x", "\\udc00")) {
            assertThatThrownBy(() -> infer(KIND, "{\"" + key + "\":1}"))
                    .hasMessageEndingWith("a key holds half a surrogate pair");
        }
    }

    @Test
    void onlyTheFirstHundredAreTold() {
        List<Problem> told = new ArrayList<>();
        assertThat(infer(KIND.blockSize(64).skippingMalformed(told::add), "oops\n1\n".repeat(500))
                        .skipped())
                .isEqualTo(500);
        assertThat(told).hasSize(100);
        assertThat(told.getLast().origin()).startsWith("in.json, line 199,");
    }

    @Test
    void aValueThatIsTooLongToHoldIsNotSkipped() {
        assertThatThrownBy(() -> infer(KIND.blockSize(4).skippingMalformed(_ -> {}), "1\n[" + "1,".repeat(500) + "x]"))
                .hasMessageContainingAll("line 2", "too long to be skipped");
    }
}
