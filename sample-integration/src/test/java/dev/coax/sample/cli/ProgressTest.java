package dev.coax.sample.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.runtime.Transfer;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void printsAtMostOneLineASecondWithinOneType() {
        StringWriter out = new StringWriter();
        AtomicLong now = new AtomicLong();

        Transfer.<Integer>of(() -> IntStream.range(0, 25).boxed(), batch -> now.addAndGet(100_000_000))
                .inBatchesOf(1)
                .onProgress(new Progress(new PrintWriter(out, true), now::get))
                .run();

        assertThat(out.toString().lines()).containsExactly("... 1 Integer", "... 11 Integer", "... 21 Integer");
    }
}
