package dev.coax.sample.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    @Test
    void runsOnBuiltInDataWithNoArguments() {
        Outcome outcome = Outcome.of();

        outcome.assertSucceeded();
        assertThat(outcome.out())
                .contains("Wrote 34 records")
                .containsPattern("Playlist.tracks +6")
                .containsPattern("2024-02-29T00:00:00Z +Earworm +Never Downcast +The Implicit Casts +115");
        assertThat(outcome.err()).isEmpty();
        assertThat(Outcome.of("chinook")).isEqualTo(outcome);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--from", "--to"})
    void needsBothFilesOrNeither(String option) {
        Outcome outcome = Outcome.of("chinook", option, "a.sqlite");

        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).contains("both --from FILE and --to FILE");
    }

    @Test
    void explainsItself() {
        assertThat(Outcome.of("--help").out()).contains("chinook");
        assertThat(Outcome.of("chinook", "--help").out()).contains("--from", "--to");
        assertThat(Outcome.of("northwind").exit()).isEqualTo(2);
    }
}
