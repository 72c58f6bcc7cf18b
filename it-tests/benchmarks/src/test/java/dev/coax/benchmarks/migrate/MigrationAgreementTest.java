package dev.coax.benchmarks.migrate;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MigrationAgreementTest {
    @ParameterizedTest
    @CsvSource({"shop, UPDATE sale_line SET order_id = 1", "desk, UPDATE issue SET account_id = 1"})
    void everyContenderWritesTheSameAndAWrongLinkWouldShow(String scenario, String damage, @TempDir Path folder)
            throws SQLException, IOException {
        Trial trial = new Trial(Scenario.named(scenario), 500, folder);
        for (Contender contender : Contender.values()) {
            trial.prepare(contender);
            contender.run(trial.scenario, trial.source, trial.target);
            trial.check(contender);
        }
        try (Connection target = Sqlite.open(trial.target)) {
            Sqlite.run(target, damage);
        }
        assertThatThrownBy(() -> trial.check(Contender.COAX)).hasMessageContaining("where the first run had");
    }
}
