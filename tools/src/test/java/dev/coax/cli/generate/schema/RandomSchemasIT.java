package dev.coax.cli.generate.schema;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RandomSchemasIT {
    @Test
    void manyMoreSeeds(@TempDir Path out) {
        RandomSchemasTest.check(out, 2, 100);
    }
}
