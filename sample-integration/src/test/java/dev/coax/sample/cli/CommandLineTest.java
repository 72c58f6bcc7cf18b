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
                .containsPattern("Total +34")
                .containsPattern("Playlist.tracks +6")
                .containsPattern("2024-02-29T00:00:00Z +Earworm +Never Downcast +The Implicit Casts +115");
        assertThat(outcome.err()).isEmpty();
        assertThat(Outcome.of("chinook")).isEqualTo(outcome);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--from", "--to", "--journal"})
    void needsBothFilesOrNeither(String option) {
        Outcome outcome = Outcome.of("chinook", option, "a.sqlite");

        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).contains("both --from and --to");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "chinook --from postgresql://bo:sesame@db.example/shop --to a.sqlite",
                "chinook --from jdbc:mysql://db.example/shop?password=sesame --to a.sqlite",
                "chinook --from jdbc:sqlite:a.sqlite?password=sesame --to b.sqlite",
                "chinook --form jdbc:postgresql://db.example/shop?password=sesame",
                "chinook --from --to=jdbc:postgresql://db.example/shop?password=sesame",
                "gitea --from . --too https://bo:sesame@gitea.example/o/n"
            })
    void repeatsNoPasswordFromAMistakenArgument(String line) {
        Outcome outcome = Outcome.of(line.split(" ", -1));

        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).contains("Usage").doesNotContain("sesame");
    }

    @Test
    void explainsItself() {
        assertThat(Outcome.of("--help").out()).contains("chinook", "gitea");
        assertThat(Outcome.of("chinook", "--help").out()).contains("--from", "--to");
        assertThat(Outcome.of("northwind").exit()).isEqualTo(2);
    }
}
