package dev.coax.servers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.servers.Job.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Kills a migration 200 times. Each trial kills a first run a few times in a row and lets it finish, then changes the
 * source and does the same to the run that updates and deletes. {@code -Dcoax.seed} chooses other points.
 */
class KillIT {
    private static final int MOST_KILLS_IN_A_ROW = 3;

    @TempDir
    Path folder;

    private final List<Tally> tallies = List.of(new Tally(), new Tally());

    /** One of the two runs of every trial. */
    private static final class Tally {
        Map<Step, Integer> steps;
        Census cleanEnd;
        int kills;
        int midway;
        int listed;
    }

    @ParameterizedTest
    @CsvSource({
        "SQLITE, 2500, 36",
        "SQLITE_WITH_JOURNAL_APART, 2500, 34",
        "POSTGRES, 2500, 34",
        "API_WITH_NATURAL_KEYS, 16, 32",
        "API_WITH_IDEMPOTENCY_KEYS, 16, 32",
        "API_WITH_NO_KEYS, 16, 32"
    })
    void losesAndDoublesNothing(Setup setup, int people, int kills) throws IOException, InterruptedException {
        Killer killer = new Killer(folder);
        try (Trial clean = Trial.of(setup, Files.createTempDirectory(folder, "clean"), people)) {
            for (Tally tally : tallies) {
                tally.steps = killer.measure(clean.job(), clean.proxy());
                tally.cleanEnd = Census.of(clean.target());
                tally.cleanEnd.assertSameAs(Census.of(clean.source()), "in a clean run");
                changeAfter(tally, clean);
            }
        }

        Random random =
                new Random(Long.getLong("coax.seed", 2027) + setup.name().hashCode());
        while (tallies.stream().anyMatch(tally -> tally.kills < kills / 2)) {
            try (Trial trial = Trial.of(setup, Files.createTempDirectory(folder, "trial"), people)) {
                for (Tally tally : tallies) {
                    int count = Math.min(1 + random.nextInt(MOST_KILLS_IN_A_ROW), kills / 2 - tally.kills);
                    killInARow(killer, trial, tally, count, random);
                    tally.listed += trial.finish();
                    Census.of(trial.target()).assertSameAs(tally.cleanEnd, "after kill " + tally.kills);
                    changeAfter(tally, trial);
                }
            }
        }

        for (Tally tally : tallies) {
            System.out.printf(
                    Locale.ROOT,
                    "%s, %s: %d kills, %d with the target half written, %d writes left to a person%n",
                    setup,
                    tally.steps,
                    tally.kills,
                    tally.midway,
                    tally.listed);
            assertThat(tally.midway).as("kills with the target half written").isPositive();
        }
        assertThat(tallies.stream().mapToInt(tally -> tally.midway).sum()).isGreaterThanOrEqualTo(kills / 5);
        assertThat(tallies.getFirst().listed > 0).isEqualTo(setup == Setup.API_WITH_NO_KEYS);
    }

    private static void killInARow(Killer killer, Trial trial, Tally tally, int count, Random random)
            throws IOException, InterruptedException {
        Census start = Census.of(trial.target());
        for (int i = 0; i < count && killer.kill(trial.job(), trial.proxy(), tally.steps, random); i++) {
            tally.kills++;
            Census now = Census.of(trial.target());
            assertThat(now.doubled()).as("doubled by kill %d", tally.kills).isEmpty();
            if (now.equals(tally.cleanEnd)) {
                return;
            }
            tally.midway += now.equals(start) ? 0 : 1;
        }
    }

    private void changeAfter(Tally tally, Trial trial) {
        if (tallies.indexOf(tally) == 0) {
            trial.source().execute(Staff.CHANGES);
        }
    }
}
