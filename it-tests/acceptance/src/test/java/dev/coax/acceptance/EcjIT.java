package dev.coax.acceptance;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class EcjIT extends SameBytes {
    EcjIT() {
        super(Compiler.ECJ);
    }

    @Test
    void generatesTheSameBytesAsJavac() throws IOException, InterruptedException {
        assertCompilesTheSampleAndTheEditsAlike();
    }
}
