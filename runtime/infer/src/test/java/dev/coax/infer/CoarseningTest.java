package dev.coax.infer;

import static dev.coax.infer.Samples.KIND;
import static dev.coax.infer.Samples.LABEL;
import static dev.coax.infer.Samples.infer;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CoarseningTest {
    private static List<String> lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).toList();
    }

    @Test
    void tooManyKeysBecomeAMapAndTheRecordAroundThemStays() {
        for (Inference inference : List.of(KIND, LABEL)) {
            Summary summary = infer(
                    inference.limit(500),
                    lines(2000, i -> "{\"id\":1,\"a\":{\"k" + i + "\":true},\"b\":{\"k" + i + "\":[]}}"));
            assertThat(summary).hasToString("{a: {*: Bool^2000}^2000, b: {*: [0]^2000}^2000, id: Num^2000}^2000");
            assertThat(summary.coarsenings())
                    .map(Coarsening::toString)
                    .containsExactly(
                            "Coarsened at /a: too many distinct keys, so the objects are counted as a map",
                            "Coarsened at /b: too many distinct keys, so the objects are counted as a map");
        }
    }

    @Test
    void tooManyKeySetsMergeByKindAtThatPlaceAlone() {
        Summary summary = infer(
                LABEL.limit(200),
                lines(
                        64,
                        i -> IntStream.range(0, 6)
                                .filter(bit -> (i >> bit & 1) == 1)
                                .mapToObj(bit -> ",\"k" + bit + "\":0")
                                .collect(Collectors.joining("", "{\"in\":{\"" + (i < 60 ? "x" : "y") + "\":0}", "}"))));
        assertThat(summary.toString()).startsWith("{in: {x: Num^60}^60 + {y: Num^4}^4, k0: Num^32, ");
        assertThat(summary.coarsenings()).containsExactly(new Coarsening("", Coarsening.Reason.RECORD_LABELS));
    }

    @Test
    void oneHugeObjectIsCoarsenedWhileItIsRead() {
        String json = "{" + String.join(",", lines(3000, i -> "\"k" + i + "\":{\"n\":" + i + "}")) + "}";
        for (Inference inference : List.of(KIND, LABEL)) {
            assertThat(infer(inference.limit(100).blockSize(64), json)).hasToString("{*: {n: Num^3000}^3000}^1");
        }
    }

    @Test
    void theLastResortTakesTheWidestPlacesFirst() {
        Summary summary =
                infer(KIND.limit(10_000).threads(1), lines(80_000, i -> "{\"f" + i % 10 + "\":{\"k" + i + "\":0}}"));
        assertThat(summary.type().only(Addend.Rec.class).getFirst().fields()).hasSize(10);
        assertThat(summary.coarsenings()).isNotEmpty();
    }

    @Test
    void aTreeThatIsNowhereWideIsStillBounded() {
        Summary summary = infer(KIND.limit(1000), lines(40_000, i -> {
            String nested = "0";
            for (int digit = 0; digit < 8; digit++) {
                nested = "{\"" + ((i >> (2 * digit)) & 3) + "\":" + nested + "}";
            }
            return nested;
        }));
        assertThat(summary.items()).isEqualTo(40_000);
        assertThat(summary.coarsenings()).isNotEmpty();
        assertThat(summary.toString().split(": ", -1).length).isLessThanOrEqualTo(50_000);
    }
}
