package dev.coax.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
    @Test
    void aWriteThatFailsMidwayLeavesTheOldContentAndNothingElse(@TempDir Path folder) {
        Path file = folder.resolve("result");
        WholeFile.write(file, out -> out.write('a'));

        assertThatThrownBy(() -> WholeFile.write(file, out -> {
                    out.write(new byte[1 << 20]);
                    throw new IOException("the disk is full");
                }))
                .hasMessage("Cannot write " + file + ": the disk is full");

        assertThat(file).hasContent("a");
        assertThat(folder.toFile().list()).containsExactly("result");
    }
}
