package dev.coax.infer;

import static dev.coax.infer.Samples.infer;
import static dev.coax.infer.Samples.saved;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;

/** Seeded properties of merging. Low limits make most rounds coarsen somewhere. */
class MergingTest {
    private static final List<Equivalence> EQUIVALENCES =
            List.of(Equivalence.KIND, Equivalence.LABEL, Samples.LENGTH, Equivalence.byTags(Set.of("k0")));
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(JsonNodeFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    @Test
    void anyOrderAndAnyGroupingGiveTheSameSummary() {
        int coarsened = 0;
        for (int seed = 0; seed < 120; seed++) {
            Random random = new Random(seed);
            Inference inference = Inference.by(EQUIVALENCES.get(seed % 4))
                    .limit(List.of(3, 6, 12, 40, 150, 50_000).get(random.nextInt(6)))
                    .keepingValues(random.nextInt(4))
                    .threads(1);
            List<String> items = Samples.items(random, 60);
            Summary whole = infer(inference, items);
            coarsened += whole.coarsenings().isEmpty() ? 0 : 1;

            Collections.shuffle(items, random);
            int first = random.nextInt(30);
            int second = first + random.nextInt(30);
            Summary a = infer(inference, items.subList(0, first));
            Summary b = saved(infer(inference, items.subList(first, second)));
            Summary c = infer(inference, items.subList(second, 60));
            assertThat(List.of(
                            a.merge(b).merge(c),
                            a.merge(saved(b.merge(c))),
                            c.merge(a).merge(b),
                            infer(inference.threads(3).blockSize(64), items)))
                    .as("seed %d", seed)
                    .containsOnly(whole);
        }
        assertThat(coarsened).isBetween(30, 100);
    }

    @Test
    void labelsReduceToKinds() {
        for (int seed = 0; seed < 40; seed++) {
            List<String> items = Samples.items(new Random(seed), 40);
            assertThat(infer(Inference.by(EQUIVALENCES.get(seed % 4)), items).byKind())
                    .isEqualTo(infer(Samples.KIND, items));
        }
    }

    @Test
    void typesAreThoseOfTheDefinition() {
        for (int seed = 0; seed < 60; seed++) {
            List<String> items = Samples.items(new Random(seed), 40);
            List<JsonNode> values = items.stream().map(MAPPER::readTree).toList();
            assertThat(infer(Samples.KIND, items)).hasToString(define(values, false));
            assertThat(infer(Samples.LABEL, items)).hasToString(define(values, true));
        }
    }

    @Test
    void summariesOfDifferentEquivalencesDoNotMerge() {
        assertThatThrownBy(() -> infer(Samples.KIND, "1").merge(infer(Samples.LABEL, "1")))
                .hasMessage("A summary by kind does not merge with one by label");
    }

    /** The type of a multiset, straight from its definition. */
    private static String define(List<JsonNode> values, boolean byLabel) {
        Map<String, List<JsonNode>> classes = new TreeMap<>();
        for (JsonNode value : values) {
            String name = switch (value.getNodeType()) {
                case NULL -> "0Null";
                case BOOLEAN -> "1Bool";
                case NUMBER -> "2Num";
                case STRING -> "3Str";
                case ARRAY -> "4";
                default -> "5" + (byLabel ? String.join(" ", new TreeSet<>(value.propertyNames())) : "");
            };
            classes.computeIfAbsent(name, _ -> new ArrayList<>()).add(value);
        }
        List<String> addends = new ArrayList<>();
        classes.forEach((name, members) -> addends.add(switch (name.charAt(0)) {
                    case '4' ->
                        "["
                                + define(
                                        members.stream()
                                                .flatMap(JsonNode::valueStream)
                                                .toList(),
                                        byLabel) + "]";
                    case '5' ->
                        members.stream()
                                .flatMap(member -> member.propertyNames().stream())
                                .distinct()
                                .sorted()
                                .map(key -> key + ": "
                                        + define(
                                                members.stream()
                                                        .map(member -> member.get(key))
                                                        .filter(Objects::nonNull)
                                                        .toList(),
                                                byLabel))
                                .collect(Collectors.joining(", ", "{", "}"));
                    default -> name.substring(1);
                }
                + "^" + members.size()));
        return addends.isEmpty() ? "0" : String.join(" + ", addends);
    }
}
