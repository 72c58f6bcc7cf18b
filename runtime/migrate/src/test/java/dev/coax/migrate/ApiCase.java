package dev.coax.migrate;

import dev.coax.jdbc.Database;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives migrations between fake APIs a journal that outlives their deaths. */
abstract class ApiCase {
    @TempDir
    Path folder;

    private final Database journal = Database.open("jdbc:sqlite::memory:");

    @AfterEach
    void close() {
        journal.close();
    }

    <J extends Job<J>> J kept(J job) {
        return job.journal(journal).rejects(folder.resolve("rejects.jsonl")).settlingAfter(Duration.ZERO);
    }

    /** Runs until a run does not die. */
    static Report survive(Job<?> job) {
        while (true) {
            try {
                return job.run();
            } catch (IncompleteException e) {
                return e.report();
            } catch (FakeApi.Death _) {
                // The next run starts from the journal alone.
            }
        }
    }

    static void unsettle(List<FakeApi<?>> apis, Random random) {
        FakeApi.Fault[] faults = FakeApi.Fault.values();
        apis.forEach(api ->
                api.faults = () -> random.nextInt(6) == 0 ? faults[random.nextInt(faults.length)] : FakeApi.Fault.NONE);
    }
}
