package dev.coax.acceptance;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class EcjIT extends SameBytes {
    EcjIT() {
        super(Compiler.ECJ);
    }

    @Test
    void generatesTheSameBytesAsJavac() throws IOException, InterruptedException {
        assertCompilesTheSampleAndTheEditsAlike();
    }
}
