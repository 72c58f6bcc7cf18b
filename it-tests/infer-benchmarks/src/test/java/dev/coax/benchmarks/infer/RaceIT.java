package dev.coax.benchmarks.infer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RaceIT {
    @Test
    void allContendersAgreeOnEveryShape(@TempDir Path folder) throws Exception {
        try (Peers peers = new Peers(2)) {
            for (Shape shape : Shape.values()) {
                Path file = folder.resolve(shape + ".jsonl");
                shape.write(file, 1_000_000);
                assertThat(new Race(file, peers, 2).run(1)).containsOnlyKeys(Race.Contender.values());
                assertThat(ClusterTimes.race(peers.spark, file, 1)).containsOnlyKeys("Coax", "Spark");
            }
        }
    }
}
