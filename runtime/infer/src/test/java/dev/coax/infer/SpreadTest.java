package dev.coax.infer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.runtime.CoercionException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class SpreadTest {
    private static final List<Inference> INFERENCES = List.of(
            Samples.KIND,
            Samples.LABEL,
            Samples.LABEL.limit(6),
            Samples.KIND.keepingValues(3),
            Inference.by(Equivalence.byTags(Set.of("k0"))));

    private static final List<String> GAPS =
            List.of("\n", "\n", "\r\n", "\r", "\n\n", " \n \n", "\n  ", "\n\uFEFF", " ");

    private static final List<String> BAD =
            List.of("{\"a\":", "{\"a\":1", "{\"a\":\"b", "oops", "{\"a\":1,\"a\":2}", "}", "{\0\0\0", "\0\0\0", "{}x");

    @Test
    void anyCutsGiveWhatOneMachineGives() {
        Random random = new Random(1);
        for (int round = 0; round < 25; round++) {
            StringBuilder text = new StringBuilder(random.nextBoolean() ? "\uFEFF" : "");
            for (String item : Samples.items(random, 12)) {
                text.append(random.nextInt(3) == 0 ? item.replaceAll("[\\[{,]|(?=[]}])", "$0\n") : item)
                        .append(pick(random, GAPS));
            }
            assertSame(pick(random, INFERENCES), text.toString().getBytes(UTF_8), random);
        }
    }

    @Test
    void anyCutsGiveTheSameFaultsInTheSamePlaces() {
        Random random = new Random(2);
        for (int round = 0; round < 25; round++) {
            List<String> lines = new ArrayList<>();
            for (String item : Samples.items(random, 12)) {
                lines.add("{\"v\":" + item + "}");
                if (random.nextInt(5) == 0) {
                    lines.add(pick(random, BAD));
                }
            }
            String text = String.join(pick(random, List.of("\n", "\r\n", "\n\n")), lines);
            assertSame(Samples.KIND, text.getBytes(UTF_8), random);
        }
    }

    @Test
    void theFirstHundredSkippedLinesAreTold() {
        assertSame(Samples.KIND, "{}\n{oops}\n".repeat(120).getBytes(UTF_8), new Random(3));
    }

    @Test
    void gzipIsReadOnceWhateverItsName() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(String.join("\n", Samples.items(new Random(4), 50)).getBytes(UTF_8));
        }
        assertSame(Samples.KIND, bytes.toByteArray(), new Random(5));
        assertSame(Samples.KIND, Arrays.copyOf(bytes.toByteArray(), bytes.size() - 20), new Random(6));
    }

    @Test
    void aDocumentDoesNotGoOnInTheNext() {
        List<String> told = new ArrayList<>();
        Spread spread = new Spread(Samples.KIND.skippingMalformed(problem -> told.add(problem.origin())));

        Summary summary = spread.conclude(Spread.merge(
                documents(spread, 1, "{\"a\":", "1}", "{\n\"a\":2}"),
                documents(spread, 0, "\uFEFF{\"a\":1}", "", " ")));

        assertThat(summary).hasToString("{a: Num^2}^2");
        assertThat(summary.skipped()).isEqualTo(2);
        assertThat(told)
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("document 4"),
                        second -> assertThat(second).startsWith("document 5"));
    }

    @Test
    void anEquivalenceMustBeSerializable() {
        assertThatThrownBy(() -> new Spread(Inference.by(Samples.LENGTH))).hasMessageContaining("must be Serializable");
    }

    private static byte[] documents(Spread spread, int partition, String... texts) {
        return spread.ofDocuments(
                partition, Stream.of(texts).map(text -> text.getBytes(UTF_8)).iterator());
    }

    private static void assertSame(Inference inference, byte[] bytes, Random random) {
        for (boolean skips : List.of(false, true)) {
            assertThat(outcome(inference, skips, each -> spread(each, bytes, random)))
                    .as(new String(bytes, UTF_8))
                    .isEqualTo(outcome(inference, skips, each -> each.of(new ByteArrayInputStream(bytes), "in")));
        }
    }

    private static List<Object> outcome(Inference inference, boolean skips, Function<Inference, Summary> way) {
        List<Object> outcome = new ArrayList<>();
        try {
            outcome.add(way.apply(skips ? inference.skippingMalformed(outcome::add) : inference));
        } catch (CoercionException e) {
            outcome.add(e.problems());
        }
        return outcome;
    }

    private static Summary spread(Inference inference, byte[] bytes, Random random) {
        Spread spread = new Spread(inference.blockSize(4096));
        List<byte[]> results = new ArrayList<>();
        List<Part> share = new ArrayList<>();
        for (long start = 0, end; start < bytes.length; start = end) {
            end = start + 1 + random.nextInt(60);
            share.add(new Part(0, "in", start, end < bytes.length ? end : Long.MAX_VALUE, bytes));
            if (random.nextBoolean() || end >= bytes.length) {
                results.add(spread.ofRanges(share));
                share.clear();
            }
        }
        Collections.shuffle(results, random);
        return spread.conclude(results.stream().reduce(Spread::merge).orElseThrow());
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    @SuppressWarnings("ArrayRecordComponent") // Parts are never compared.
    private record Part(int file, String name, long start, long end, byte[] bytes) implements Spread.Range {
        @Override
        public InputStream openAt(long offset) {
            return new ByteArrayInputStream(bytes, (int) offset, bytes.length);
        }
    }
}
