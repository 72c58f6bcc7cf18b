package dev.coax.infer;

import static dev.coax.infer.Samples.KIND;
import static dev.coax.infer.Samples.infer;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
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
    void norAreRowsThatAreNotIndented() {
        Summary summary = infer(KIND.at("/").skippingMalformed(_ -> {}), "[\n{},\n{oops},\n{}\n]\n[1]");
        assertThat(summary).hasToString("Num^1");
        assertThat(summary.skipped()).isEqualTo(5);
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
    void skippingKeepsExactlyTheGoodLinesWhateverTheyHold() {
        for (int seed = 0; seed < 120; seed++) {
            Random random = new Random(seed);
            String indent = seed % 3 == 0 ? "  " : "";
            List<String> good = new ArrayList<>();
            List<String> lines = new ArrayList<>();
            List<String> places = new ArrayList<>();
            for (String item : Samples.items(random, 200)) {
                if (random.nextInt(8) == 0) {
                    lines.add(List.of("oops", "\"x\\q\"", "\"x", "{\"b\":1} oops", "\0\0\0", "[1]]")
                            .get(random.nextInt(6)));
                    places.add("in.json, line " + lines.size());
                }
                lines.add(item);
                good.add(item);
            }
            List<Problem> told = new ArrayList<>();
            Summary summary = infer(
                    KIND.threads(2).blockSize(64 + random.nextInt(200)).skippingMalformed(told::add),
                    indent + String.join((seed % 2 == 0 ? "\n" : "\r\n") + indent, lines));
            assertThat(summary.type())
                    .as("seed %d", seed)
                    .isEqualTo(infer(KIND, good).type());
            assertThat(told)
                    .map(problem -> problem.origin().replaceAll(", column.*", ""))
                    .isEqualTo(places);
        }
    }

    @Test
    void aRunOfBadLinesOrBytesIsSkippedHoweverLong() {
        Inference skipping = KIND.blockSize(16).skippingMalformed(_ -> {});
        Summary commas = infer(skipping, GOOD + "\n" + (GOOD + ",\n").repeat(900) + GOOD);
        assertThat(commas).hasToString("{a: Num^2}^2");
        assertThat(commas.skipped()).isEqualTo(900);
        Summary hole = infer(skipping, "\0".repeat(9000) + GOOD + "\n" + GOOD + "\n" + "\0".repeat(9000));
        assertThat(hole).hasToString("{a: Num^1}^1");
        assertThat(hole.skipped()).isEqualTo(2);
    }

    @Test
    void faultsAreFoundAfterALongValueAndAmongKeysThatAreData() {
        String keys = IntStream.range(0, 6000)
                .mapToObj(i -> "{\"a key that is data " + i + "\":1}\n")
                .collect(Collectors.joining());
        String array = "[" + "1,".repeat(500) + "1]\n";
        for (Map.Entry<String, Integer> input : Map.of(keys, 30_000, array, 4).entrySet()) {
            long lines = input.getKey().lines().count();
            Inference inference = KIND.limit(10).threads(1).blockSize(input.getValue());
            byte[] latin = (input.getKey() + "[\"é\"]\n" + GOOD).getBytes(ISO_8859_1);
            assertThatThrownBy(() -> inference.of(new ByteArrayInputStream(latin), "in.json"))
                    .hasMessageContainingAll("line " + (lines + 1) + ",", "not UTF-8");
            Summary summary = inference.skippingMalformed(_ -> {}).of(new ByteArrayInputStream(latin), "in.json");
            assertThat(summary.items()).isEqualTo(lines + 1);
            assertThat(summary.skipped()).isEqualTo(1);
        }
    }

    @Test
    void aLongLineThatIsCutOffIsNamed() {
        assertThatThrownBy(() -> infer(KIND.blockSize(4), "1\n[" + "1,".repeat(500) + "\n1\n1\n"))
                .hasMessageEndingWith("(in the value that starts on line 2)");
    }

    @Test
    void marksBetweenValuesAreNoFault() {
        for (String mark : List.of("\uFEFF", "\u001e")) {
            String joined = (mark + GOOD + "\n" + mark + GOOD).repeat(20);
            assertThat(infer(KIND.blockSize(64), joined)).hasToString("{a: Num^40}^40");
            assertThat(infer(KIND.skippingMalformed(_ -> {}), joined)).isEqualTo(infer(KIND, joined));
            assertThatThrownBy(() -> infer(KIND.blockSize(64), joined + "\n" + mark + "oops"))
                    .hasMessageStartingWith("in.json, line 22,");
        }
        assertThatThrownBy(() -> infer(KIND, "[\uFEFF1]")).isInstanceOf(CoercionException.class);
    }

    @Test
    void aValueThatIsTooLongToHoldIsNotSkipped() {
        assertThatThrownBy(() -> infer(KIND.blockSize(4).skippingMalformed(_ -> {}), "1\n[" + "1,".repeat(500) + "x]"))
                .hasMessageContainingAll("line 2", "too long to be skipped");
    }
}
