package dev.coax.benchmarks.scale;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.benchmarks.Task;
import dev.coax.benchmarks.scale.Library.Loan;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TasksTest {
    @Test
    void everyTaskThatStartsNoProcessPassesItsChecks() throws Exception {
        for (Task task : ScaleTimes.warm()) {
            assertThat(ScaleTimes.race(task, task.usual() / 100, 0, 1).coax())
                    .as(task.name())
                    .isPositive();
        }
    }

    @Test
    void aWrongLinkWouldShow(@TempDir Path folder) throws Exception {
        List<Loan> loans = Library.loans(100);
        ByHand database = ByHand.of(folder.resolve("loans.db"), loans);
        database.require(loans);

        database.run("UPDATE loan SET member_id = 2 WHERE id = 1");

        assertThatThrownBy(() -> database.require(loans)).hasMessageStartingWith("Expected");
    }
}
