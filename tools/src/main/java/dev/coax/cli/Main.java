package dev.coax.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point of {@code coax.jar}. */
@Command(
        name = "coax",
        mixinStandardHelpOptions = true,
        description = "Finds the types of data, and writes them as Java.")
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main()).execute(arguments));
    }
}
