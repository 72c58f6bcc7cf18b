package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("shared")
class SharedCasesIT {
    @Test
    void allPass() throws IOException, InterruptedException {
        String classPath = Checkout.processorJar() + File.pathSeparator + Checkout.runtimePath();

        String output = Jdk.run("java", Checkout.shared("cases/Run.java"), classPath, Checkout.shared("cases"));

        assertThat(output).containsPattern("(?m)^[1-9]\\d* passed, 0 failed$");
    }
}
