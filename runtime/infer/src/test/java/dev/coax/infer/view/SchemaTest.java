package dev.coax.infer.view;

import static dev.coax.infer.view.Samples.BY_KIND;
import static dev.coax.infer.view.Samples.BY_LABEL;
import static dev.coax.infer.view.Samples.BY_LENGTH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.infer.Equivalence;
import dev.coax.infer.Inference;
import dev.coax.infer.Maps;
import dev.coax.infer.Summary;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SchemaTest {
    private static final List<String> FORMATTED = List.of(
            "2024-02-29",
            "2024-01-31T10:15:30Z",
            "2016-12-31T23:59:59.123456789+01:00",
            "2024-01-31T10:15:30.5",
            "123e4567-E89B-12d3-a456-426614174000",
            "https://me@example.com:80/a%20b?c=d#e");
    private static final List<String> SCALARS = Stream.concat(
                    Stream.of("null", "true", "7", "-0", "1.0", "1e2", "4294967296", "9".repeat(30), "''", "'text'"),
                    FORMATTED.stream().map(text -> "'" + text + "'"))
            .toList();
    private static final List<String> KEYS =
            List.of("a", "b", "", "$ref", "$id", "properties", "a/b~", "*", "\\u202e\\n", "é😀", "</script>");

    @Test
    void everyRandomItemSatisfiesItsSchema() {
        Random random = new Random(1);
        List<Inference> inferences = List.of(
                BY_KIND,
                BY_LABEL,
                BY_LENGTH,
                Inference.by(Equivalence.byTags(Set.of("a"))),
                BY_KIND.limit(20),
                BY_LABEL.limit(20));
        int coarsened = 0;
        for (int round = 0; round < 120; round++) {
            String[] items = IntStream.rangeClosed(0, random.nextInt(12))
                    .mapToObj(_ -> "{'m': " + object(random, 2) + ", 'v': " + value(random, 3) + "}")
                    .toArray(String[]::new);
            Summary summary = Samples.of(inferences.get(round % inferences.size()), items);
            boolean overrides = summary.coarsenings().isEmpty() && random.nextBoolean();
            Validator schema =
                    new Validator(View.of(summary, overrides ? Maps.detected().map("/m") : Maps.detected()));
            coarsened += summary.coarsenings().size();

            for (String item : items) {
                assertThat(schema.errors(item)).as(item).isEmpty();
            }
            assertThat(schema.errors("[]")).isNotEmpty();
            if (round < inferences.size()) {
                assertThat(schema.errorsOfSchema()).isEmpty();
            }
        }
        assertThat(coarsened).isPositive();
    }

    @Test
    void noFormatIsLaxerThanTheValidators() {
        Random random = new Random(2);
        String marks = "0123456789-+:.TtZz /?#[]@%_!$&()*,;=~|^é";
        List<String> texts = Stream.concat(
                        Stream.of("2024-01-31T10:15:30-00:00", "2016-12-31T23:59:60Z", "2024-01-31T10:15:30+19:00"),
                        Stream.generate(() -> {
                                    var text = new StringBuilder(pick(random, FORMATTED));
                                    for (int edits = random.nextInt(1, 3); edits > 0; edits--) {
                                        int at = random.nextInt(text.length());
                                        int mark = random.nextInt(marks.length());
                                        text.replace(
                                                at,
                                                at + random.nextInt(2),
                                                marks.substring(mark, mark + (random.nextInt(8) == 0 ? 0 : 1)));
                                    }
                                    return text.toString();
                                })
                                .limit(Integer.getInteger("coax.texts", 2000)))
                .distinct()
                .toList();
        for (int from = 0; from < texts.size(); from += 200) {
            String item = texts.subList(from, Math.min(texts.size(), from + 200)).stream()
                    .map(text -> "'" + text + "': '" + text + "'")
                    .collect(Collectors.joining(",", "{", "}"));
            View view = View.of(Samples.of(BY_KIND, item), Maps.detected().record(""));

            assertThat(new Validator(view).errors(item)).isEmpty();
        }
    }

    @Test
    void rejectsKindsKeysAndFormatsThatWereNeverSeen() {
        Validator schema = of(BY_KIND, "{'id': 1, 'day': '2024-01-31', 'tags': ['a']}", "{'id': 2, 'day': null}");

        assertThat(List.of(
                        "{'id': '1', 'day': null}",
                        "{'id': 1.5, 'day': null}",
                        "{'id': null, 'day': null}",
                        "{'id': 1}",
                        "{'id': 1, 'day': 'today'}",
                        "{'id': 1, 'day': null, 'tags': [1]}",
                        "{'id': 1, 'day': null, 'tags': null}",
                        "{'id': 1, 'day': null, 'tag': []}"))
                .allSatisfy(item -> assertThat(schema.errors(item)).isNotEmpty());
        assertThat(schema.errors("{'id': 3000000000, 'day': '2030-01-01', 'tags': ['a', 'b']}"))
                .isEmpty();
    }

    @Test
    void keepsApartWhatTheEquivalenceDoes() {
        String[] items = {"{'a': [1, 2]}", "{'b': [1, 2, 3, 4]}"};

        assertThat(of(BY_KIND, items).errors("{'a': [1], 'b': []}")).isEmpty();
        assertThat(of(BY_LABEL, items).errors("{'a': [1], 'b': []}")).isNotEmpty();
        assertThat(of(BY_LENGTH, items).errors("{'a': [1]}")).isNotEmpty();
    }

    @Test
    void aMapTakesAnyKeyButNotAnyValue() {
        var schema = new Validator(
                View.of(Samples.of(BY_KIND, "{'x': 1}"), Maps.detected().map("")));

        assertThat(schema.errors("{'y': 2}")).isEmpty();
        assertThat(schema.errors("{'y': 'two'}")).isNotEmpty();
    }

    @Test
    void noItemsAdmitNothing() {
        assertThat(of(BY_KIND).errors("null")).isNotEmpty();
    }

    @Test
    void hugeNumbersStayExact() {
        String item = "{'a': 1e999999999, 'b': 18446744073709551616000}";

        assertThat(of(BY_KIND, item).errors(item)).isEmpty();
        assertThat(Samples.text(View.of(Samples.of(BY_KIND, item))::writeSchema))
                .contains("decimal: 1e999999999", "\"examples\": [ 18446744073709551616000,");
    }

    private static Validator of(Inference inference, String... items) {
        return new Validator(View.of(Samples.of(inference, items)));
    }

    private static String value(Random random, int depth) {
        return switch (depth == 0 ? 0 : random.nextInt(3)) {
            case 0 -> pick(random, SCALARS);
            case 1 -> object(random, depth);
            default ->
                Stream.generate(() -> value(random, depth - 1))
                        .limit(random.nextInt(4))
                        .collect(Collectors.joining(",", "[", "]"));
        };
    }

    private static String object(Random random, int depth) {
        return KEYS.stream()
                .filter(_ -> random.nextInt(4) == 0)
                .map(key -> "'" + key + "': " + value(random, depth - 1))
                .collect(Collectors.joining(",", "{", "}"));
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
