package dev.coax.sample.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** What one run of the command gave. */
record Outcome(int exit, String out, String err) {
    static Outcome of(String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        StringWriter err = new StringWriter();
        int exit = Main.run(out, new PrintWriter(err, true), args);
        return new Outcome(exit, out.toString(StandardCharsets.UTF_8), err.toString());
    }

    static Outcome migrating(Path from, Path to) {
        return of("chinook", "--from", from.toString(), "--to", to.toString());
    }

    void assertSucceeded() {
        assertThat(exit).as(err).isZero();
    }

    void assertFailed(String... words) {
        assertThat(exit).as(out).isEqualTo(1);
        assertThat(err).contains(words).contains("Nothing was written").doesNotContain("Exception", "\tat ");
        assertThat(out).isEmpty();
    }
}
