package dev.coax.servers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.migrate.Migration;
import dev.coax.migrate.Report;
import dev.coax.servers.FaultProxy.Fault;
import dev.coax.servers.Job.Setup;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Migrates a company to json-server while a fifth of the requests go wrong. */
class FaultsIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "API.*")
    void losesAndDoublesNothing(Setup setup) throws IOException {
        try (Trial trial = Trial.of(setup, folder, 40)) {
            trial.proxy().failing(0.2);

            int listed = trial.finish();
            Census.of(trial.target()).assertSameAs(Census.of(trial.source()), "in the first run");
            trial.source().execute(Staff.CHANGES);
            trial.finish();
            Census.of(trial.target()).assertSameAs(Census.of(trial.source()), "in the update");

            Report verified = trial.job().with(Migration::verify);
            assertThat(verified.isClean()).as("%s", verified).isTrue();
            assertThat(trial.proxy().injected()).contains(Fault.values());
            assertThat(listed > 0).isEqualTo(setup == Setup.API_WITH_NO_KEYS);
        }
    }
}
