package dev.coax.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coax.cli.io.Streams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** What a command line did, run in this process. */
public record Run(int exit, String out, String err) {
    /** Runs with nothing on standard input. Arguments may be paths. */
    public static Run coax(Object... arguments) {
        return piping("", arguments);
    }

    /** Runs with the given text on standard input. */
    public static Run piping(String input, Object... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int exit = Main.run(
                new Streams(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err),
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
    }
}
