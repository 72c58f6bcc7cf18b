package dev.coax.infer.view;

import static dev.coax.infer.view.Samples.BY_KIND;
import static dev.coax.infer.view.Samples.BY_LABEL;
import static dev.coax.infer.view.Samples.BY_LENGTH;
import static dev.coax.infer.view.Samples.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.coax.infer.Inference;
import dev.coax.infer.Maps;
import dev.coax.infer.Summary;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DriftTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                  | {'a': {'b': 1}}              | FIELD_ADDED /a
            {'a': [{'b/c': 1}]} | {'a': [{}]}                  | FIELD_REMOVED /a/*/b~1c
            {'a': 1}            | {'a': '1'}                   | KIND_REMOVED /a, KIND_ADDED /a
            {'a': {'b': 1}}     | {'a': null}                  | NOW_NULL /a, KIND_REMOVED /a
            [1, null]           | [1]                          | NO_LONGER_NULL /*
            {'a': 1}            | {'a': 1} {}                  | NOW_ABSENT /a
            {'a': 1} {}         | {'a': 1}                     | NO_LONGER_ABSENT /a
            [{'a': 1}]          | []                           | KIND_REMOVED /*
            [1]                 | [3000000000]                 | WIDER_NUMBERS /*
            [1]                 | [1.5]                        | WIDER_NUMBERS /*
            [3000000000]        | [1]                          | ``
            [1.5]               | [1.5, 1]                     | ``
            ['2024-01-31']      | ['2024-01-31T10:15:30Z']     | FORMAT_CHANGED /*
            ['2024-01-31']      | ['2024-01-31', '31/01/2024'] | FORMAT_CHANGED /*
            ['text']            | ['text', '2024-01-31']       | ``
            """)
    void namesEachChangeOnce(String old, String now, String expected) {
        assertThat(drift(BY_KIND, old, now).changes().stream()
                        .map(change -> change.what() + " " + change.path())
                        .collect(Collectors.joining(", ")))
                .isEqualTo(expected);
    }

    @Test
    void aRareFormatThatASmallSampleLacksMayBeChance() {
        String dates = "'2024-01-31' ".repeat(100);
        assertThat(drift(BY_KIND, dates + "''", dates).changes())
                .extracting(Change::maybeChance)
                .containsExactly(true);
        assertThat(drift(BY_KIND, dates, dates + "'' ".repeat(20)).changes())
                .extracting(Change::maybeChance)
                .containsExactly(false);
    }

    @Test
    void readsAsLines() {
        assertThat(drift(BY_KIND, "{'a': 1, 'b': 1} {'a': 1}", "{'a': 1, '\\n': true}"))
                .hasToString("""
                        + /\\u000a  added: boolean in 100% (1 of 1)

                        So rare that the other side may lack them by chance:
                        - /b  removed: was number in 50% (1 of 2)

                        2 changes (old: 2 items; new: 1 item).
                        """);
    }

    @Test
    void samplesOfOneSourceDoNotDriftButAMovedShareDoes() {
        Random random = new Random(3);
        Summary first = sample(random, 0.2);

        for (int round = 0; round < 10; round++) {
            assertThat(Drift.between(first, sample(random, 0.2)).changes()).isEmpty();
        }
        assertThat(Drift.between(first, sample(random, 0.4)).changes())
                .extracting(Change::what)
                .isNotEmpty()
                .containsOnly(Change.What.SHARE_MOVED);
    }

    // All the elements of one array are alike, which would look like drift if each counted as a draw.
    private static Summary sample(Random random, double nulls) {
        return Samples.of(BY_KIND, lines(400, _ -> {
            String value = random.nextDouble() < nulls ? "null" : "1";
            return "{'a': %s, 'b': [%s1]}".formatted(value, (value + ",").repeat(50));
        }));
    }

    @Test
    void byLabelANewCombinationOfOldKeysIsAChange() {
        String old = "{'a': 1} {'b': 1}";
        String now = old + " {'a': 1, 'b': 1}";

        assertThat(drift(BY_KIND, old, now).changes()).isEmpty();
        assertThat(drift(BY_LABEL, old, now).toString()).contains("+ (item)  new shape with a, b");
        assertThat(drift(BY_LABEL, now, old).toString()).contains("- (item)  lost shape with a, b");
        assertThat(drift(BY_LABEL, old, "{'a': 1, 'c': 1} {'b': 1, 'c': 1}").changes())
                .extracting(Change::path)
                .containsExactly("/c");
        assertThat(drift(BY_LENGTH, "[1]", "[1] [1, 2]").toString()).contains("new array labelled \"2\"");
    }

    @Test
    void keysThatAreDataAreNeverFields() {
        String few = "{'by': {'x': {'n': 1}}}";
        String many = lines(500, i -> "{'by': {'" + new UUID(i, i) + "': {'n': 1}}}");

        for (Inference inference : List.of(BY_KIND, BY_KIND.limit(50), BY_LABEL, BY_LABEL.limit(50))) {
            assertThat(drift(inference, few, many).changes()).isEmpty();
            assertThat(drift(inference, many, few).changes()).isEmpty();
            assertThat(drift(inference, many, few).notes()).anyMatch(note -> note.startsWith("/by is a map"));
            assertThat(drift(inference, few.replace("1", "1, 'gone': 1"), many).changes())
                    .extracting(Change::path)
                    .containsExactly("/by/*/gone");
        }
    }

    @Test
    void shapesThatWereCoarsenedAreNotRemoved() {
        String data = lines(
                64,
                i -> lines(6, bit -> (i >> bit) % 2 == 0 ? "" : "'" + (char) ('a' + bit) + "': 1,")
                        .replace("\n", "")
                        .transform(fields -> "{" + fields + "'id': 1}"));
        Drift drift = Drift.between(Samples.of(BY_LABEL, data), Samples.of(BY_LABEL.limit(40), data));

        assertThat(drift.changes()).isEmpty();
        assertThat(drift.notes()).anyMatch(note -> note.startsWith("New: "));
    }

    @Test
    void anOverrideNeedsAnObjectOnOneSideOnly() {
        Summary old = Samples.of(BY_KIND, "{}");
        Summary now = Samples.of(BY_KIND, "{'m': {}}");

        assertThat(Drift.between(old, now, Maps.detected().map("/m")).changes()).hasSize(1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Drift.between(old, now, Maps.detected().map("/typo")));
    }

    private static Drift drift(Inference inference, String old, String now) {
        return Drift.between(Samples.of(inference, old), Samples.of(inference, now));
    }
}
