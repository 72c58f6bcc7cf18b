package dev.coax.sample.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What one run of the command gave. */
record Outcome(int exit, String out, String err) {
    static Outcome of(String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        StringWriter err = new StringWriter();
        int exit = Main.run(out, new PrintWriter(err, true), args);
        return new Outcome(exit, out.toString(StandardCharsets.UTF_8), err.toString());
    }

    /** Rejects go beside the target, not into the working directory. */
    static Outcome migrating(Path from, Path to, String... options) {
        Stream<Object> command = Stream.of("chinook", "--from", from, "--to", to, "--rejects", rejectsBeside(to));
        return of(
                Stream.concat(command, Stream.of(options)).map(Object::toString).toArray(String[]::new));
    }

    static Path rejectsBeside(Path target) {
        return target.resolveSibling("rejects.jsonl");
    }

    /** The lines of the report, with single spaces. */
    List<String> report() {
        return out.lines().map(line -> line.strip().replaceAll(" +", " ")).toList();
    }

    void assertSucceeded() {
        assertThat(exit).as(err).isZero();
    }

    /** The run was refused, or stopped. */
    void assertFailed(String... words) {
        assertThat(exit).as(out).isEqualTo(1);
        assertThat(err).contains(words).contains("error: ").doesNotContain("Exception", "\tat ");
        assertThat(out).isEmpty();
    }

    /** The run ended, with records that are not in the target as they should be. */
    void assertReports(String... words) {
        assertThat(exit).as(out).isEqualTo(1);
        assertThat(out).as(err).contains(words).doesNotContain("Exception");
    }
}
