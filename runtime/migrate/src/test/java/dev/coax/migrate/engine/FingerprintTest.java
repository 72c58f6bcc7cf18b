package dev.coax.migrate.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class FingerprintTest {
    record Nested(String text, List<Integer> numbers) {}

    private static List<Object> values() {
        return Arrays.asList(
                null,
                0L,
                1,
                "",
                "a",
                "a\0",
                "abcd",
                "abcde",
                "é😀",
                0.5,
                0.25f,
                new BigDecimal("1.5"),
                new BigDecimal("15"),
                new BigDecimal("1234567890123456789012.5"),
                Thread.State.NEW,
                LocalDate.of(2020, 2, 29),
                Instant.ofEpochSecond(1, 2),
                OffsetDateTime.parse("2020-01-01T00:00+01:00"),
                new UUID(1, 3),
                new byte[] {1, 2},
                new int[] {7, 8},
                List.of("a", "b"),
                List.of("b", "a"),
                List.of("ab"),
                Map.of("a", 1, "b", 2),
                Map.of("a", 2, "b", 1),
                new Nested("a", List.of(1)),
                new Nested("a", List.of(2)));
    }

    @Test
    void differentValuesDiffer() {
        assertThat(values().stream().map(Fingerprint::of)).doesNotHaveDuplicates();
    }

    @Test
    void isWhatJournalsHaveStored() {
        assertThat(Fingerprint.text(Fingerprint.of(values()))).isEqualTo("8d20e287e56a8df5");
    }

    @Test
    void ignoresScaleAndTheOrderOfASet() {
        assertThat(Fingerprint.of(new BigDecimal("1.50"))).isEqualTo(Fingerprint.of(new BigDecimal("1.5")));
        assertThat(Fingerprint.of(new LinkedHashSet<>(List.of(1, 2))))
                .isEqualTo(Fingerprint.of(new LinkedHashSet<>(List.of(2, 1))));
    }
}
