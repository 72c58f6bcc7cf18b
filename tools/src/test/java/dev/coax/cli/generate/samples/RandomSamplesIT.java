package dev.coax.cli.generate.samples;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RandomSamplesIT {
    @Test
    void manyMoreSeeds(@TempDir Path out) throws IOException {
        RandomSamplesTest.check(out, 4, 150);
    }
}
