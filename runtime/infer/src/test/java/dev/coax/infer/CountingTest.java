package dev.coax.infer;

import static dev.coax.infer.Samples.KIND;
import static dev.coax.infer.Samples.LABEL;
import static dev.coax.infer.Samples.infer;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CountingTest {
    @Test
    void nullAndAbsentStayApart() {
        String json = "{\"note\":[true]} {\"note\":null} {} {\"note\":[]}";
        assertThat(infer(KIND, json)).hasToString("{note: Null^1 + [Bool^1]^2}^4");
        assertThat(infer(LABEL, json)).hasToString("{}^1 + {note: Null^1 + [Bool^1]^2}^3");
    }

    @Test
    void addendsAndKeysAreSorted() {
        assertThat(infer(LABEL, "{\"b\":1,\"a\":1} {\"a\":1} {\"a_\":1} [] \"x\" 2 true null {\"a\":2,\"b\":2}"))
                .hasToString(
                        "Null^1 + Bool^1 + Num^1 + Str^1 + [0]^1 + {a: Num^1}^1 + {a: Num^2, b: Num^2}^2 + {a_: Num^1}^1");
    }

    @Test
    void keySetsThatJoinToTheSameTextStayApart() {
        assertThat(infer(LABEL, "{\"a/b\":1} {\"a\":1,\"b\":1} {\"\":1} {} {\"*\":1} {\"~2\":1}")
                        .type()
                        .addends())
                .hasSize(6);
    }

    @Test
    void aKeyIsQuotedOnlyWhereItCouldBeMisread() {
        assertThat(infer(KIND, "{\"+1\":1,\"\":1,\"a: b\":1,\"x\\n\\u202e\":1,\"*\":1}"))
                .hasToString("{\"\": Num^1, \"*\": Num^1, +1: Num^1, \"a: b\": Num^1, \"x\\u000a\\u202e\": Num^1}^1");
    }

    @Test
    void aUsersEquivalenceKeepsLengthsApart() {
        assertThat(infer(Inference.by(Samples.LENGTH), "[1] [1,2] [1]")).hasToString("[Num^2]^2 + [Num^2]^1");
    }

    @Test
    void tagsKeepVariantsApart() {
        Summary summary = infer(
                Inference.by(Equivalence.byTags(Set.of("is"))),
                "{\"is\":\"cat\",\"n\":1} {\"is\":\"dog\"} {\"is\":\"cat\"}");
        assertThat(summary).hasToString("{is: Str^1}^1 + {is: Str^2, n: Num^1}^2");
    }

    @Test
    void nothingIsTheEmptyType() {
        assertThat(infer(KIND, " \n")).hasToString("0");
    }

    @Test
    void numbersAreClassedAtTheirExactBounds() {
        Summary summary = infer(
                KIND,
                "2147483647 -2147483648 2147483648 9223372036854775807 -9223372036854775808 9223372036854775808 1.0 1e2");
        assertThat(summary.type().addends())
                .containsExactly(new Addend.Num(
                        2,
                        3,
                        1,
                        2,
                        BigDecimal.valueOf(Long.MIN_VALUE),
                        new BigDecimal("9223372036854775808"),
                        Values.UNKNOWN));
    }

    @Test
    void rangesAreThoseOfBigDecimal() {
        Random random = new Random(1);
        List<String> stems = List.of(
                "0.0",
                "0.1",
                "0.0999999999999999999",
                "0.10000000000000000",
                "9007199254740993.0",
                "922337203685477580.",
                "0.000");
        List<String> exponents = List.of("", "", "", "e0", "E-3", "e+199", "e-205", "e400", "e-400", "e0001");
        for (int round = 0; round < 400; round++) {
            String stem = stems.get(random.nextInt(stems.size()));
            List<String> numbers = new ArrayList<>();
            for (int i = random.nextInt(6); i >= 0; i--) {
                numbers.add((random.nextInt(3) == 0 ? "-" : "")
                        + stem
                        + random.nextInt(12)
                        + (round % 2 == 0 ? "" : exponents.get(random.nextInt(exponents.size()))));
            }
            List<BigDecimal> exact =
                    numbers.stream().map(BigDecimal::new).sorted().toList();
            Addend.Num found = infer(KIND.threads(1), numbers)
                    .type()
                    .only(Addend.Num.class)
                    .getFirst();
            assertThat(found.min()).as("%s", numbers).isEqualByComparingTo(exact.getFirst());
            assertThat(found.max()).as("%s", numbers).isEqualByComparingTo(exact.getLast());
        }
    }

    @Test
    void manyDecimalsOfAnyLengthHaveTheirRange() {
        Random random = new Random(2);
        for (int round = 0; round < 300; round++) {
            int wholeDigits = 1 + round % 11;
            List<String> numbers = IntStream.range(0, 30)
                    .mapToObj(_ ->
                            BigDecimal.valueOf(random.nextLong() % (long) Math.pow(10, 1 + random.nextInt(wholeDigits)))
                                    + "."
                                    + Long.toString(random.nextLong(Long.MAX_VALUE / 2, Long.MAX_VALUE))
                                            .substring(1, 2 + random.nextInt(17))
                                    + (random.nextInt(40) == 0 ? "e0000000012" : ""))
                    .toList();
            List<BigDecimal> exact =
                    numbers.stream().map(BigDecimal::new).sorted().toList();
            Addend.Num found = infer(KIND.threads(1), numbers)
                    .type()
                    .only(Addend.Num.class)
                    .getFirst();
            assertThat(found.min()).as("%s", numbers).isEqualByComparingTo(exact.getFirst());
            assertThat(found.max()).as("%s", numbers).isEqualByComparingTo(exact.getLast());
        }
    }

    @Test
    void anEscapeHidesNoFormat() {
        for (String text :
                List.of("2024-01-31", "123e4567-e89b-12d3-a456-426614174000", "https://example.org:1/a%20#b")) {
            Summary plain = infer(KIND, '"' + text + '"');
            assertThat(plain.type().only(Addend.Str.class).getFirst().formats()).hasSize(1);
            for (int i = 0; i < text.length(); i++) {
                String escape = "\\u" + HexFormat.of().toHexDigits(text.charAt(i));
                assertThat(infer(KIND, '"' + text.substring(0, i) + escape + text.substring(i + 1) + '"'))
                        .isEqualTo(plain);
            }
        }
    }

    @Test
    void formatsAreCounted() {
        Summary summary = infer(KIND, """
                "" "plain" "2024-02-29" "2023-02-29" "2024-01-31T10:15:30Z" "2024-01-31T10:15:30.000Z" "2024-01-31T10:15:30-05:00"
                "2024-01-31T10:15:30" "123e4567-e89b-12d3-a456-426614174000" "https:\\/\\/example.org/a?b=%20" "https://example.org/{id}"
                """);
        Map<TextFormat, Long> formats = Map.of(
                TextFormat.DATE,
                1L,
                TextFormat.INSTANT,
                3L,
                TextFormat.LOCAL_DATE_TIME,
                1L,
                TextFormat.UUID,
                1L,
                TextFormat.URL,
                1L);
        assertThat(summary.type().addends()).containsExactly(new Addend.Str(11, 1, formats, 1, 1, Values.UNKNOWN));
    }

    @Test
    void valuesAreKeptOnlyOnRequestAndWithExactCounts() {
        List<String> items =
                IntStream.range(0, 3000).mapToObj(i -> "\"v" + i % 1000 + "\"").toList();
        assertThat(values(infer(KIND, items))).isEqualTo(Values.UNKNOWN);
        Values some = values(infer(KIND.keepingValues(10), items));
        assertThat(some.complete()).isFalse();
        assertThat(some.counts().values()).hasSize(10).containsOnly(3L);
        assertThat(values(infer(KIND.keepingValues(1000), items)).complete()).isTrue();
    }

    private static Values values(Summary summary) {
        return summary.type().only(Addend.Str.class).getFirst().values();
    }
}
