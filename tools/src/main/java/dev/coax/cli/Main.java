package dev.coax.cli;

import dev.coax.cli.generate.GenerateCommand;
import dev.coax.cli.io.Failure;
import dev.coax.cli.io.Streams;
import dev.coax.runtime.CoercionException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point of {@code coax.jar}: chooses a command, and words its failure. */
@Command(
        name = "coax",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        description = "Finds the types of data, and writes them as Java.")
public final class Main {
    private static final List<String> COMMANDS = List.of("infer", "merge", "diff", "generate");

    /** What a shell reports for a program that wrote to a closed pipe. */
    private static final int CLOSED_PIPE = 141;

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(run(Streams.standard(), arguments));
    }

    /** Runs a command line, and returns its exit code. */
    public static int run(Streams streams, String... arguments) {
        // Only the command that is named is loaded, so that none waits for the libraries of another.
        boolean named = arguments.length > 0 && COMMANDS.contains(arguments[0]);
        CommandLine line = new CommandLine(new Main());
        for (String name : named ? List.of(arguments[0]) : COMMANDS) {
            line.addSubcommand(name, command(name, streams));
        }
        CommandSpec chosen = (named ? line.getSubcommands().getOrDefault(arguments[0], line) : line).getCommandSpec();
        line.setOut(streams.out())
                .setErr(streams.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true);
        try {
            int code = new CommandLine.RunLast().execute(line.parseArgs(arguments));
            streams.out().flush();
            return code;
        } catch (ParameterException e) {
            return misused(e, streams);
        } catch (CommandLine.ExecutionException e) {
            return failed(Objects.requireNonNullElse(e.getCause(), e), chosen, streams);
        } catch (RuntimeException | Error e) {
            return failed(e, chosen, streams);
        }
    }

    private static Object command(String name, Streams streams) {
        return switch (name) {
            case "infer" -> new InferCommand(streams);
            case "merge" -> new MergeCommand(streams);
            case "diff" -> new DiffCommand(streams);
            case "generate" -> new GenerateCommand(streams);
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static int misused(ParameterException problem, Streams streams) {
        CommandSpec command = problem.getCommandLine().getCommandSpec();
        streams.tell(String.valueOf(problem.getMessage()));
        if (command.parent() == null && !(problem instanceof UnmatchedArgumentException)) {
            command.commandLine().usage(streams.err());
        } else {
            UnmatchedArgumentException.printSuggestions(problem, streams.err());
            streams.err().println("Try '" + command.qualifiedName() + " --help'.");
        }
        return command.exitCodeOnInvalidInput();
    }

    private static int failed(Throwable problem, CommandSpec command, Streams streams) {
        if (problem instanceof Streams.ClosedPipe) {
            return CLOSED_PIPE;
        }
        if (problem instanceof Failure
                || problem instanceof CoercionException
                || problem instanceof UncheckedIOException) {
            streams.tell(String.valueOf(problem.getMessage()));
        } else if (problem instanceof OutOfMemoryError) {
            streams.tell("Out of memory. Give Java more, as in: java -Xmx4g -jar coax.jar");
        } else {
            streams.tell("This is a fault in Coax, and not in your input:");
            problem.printStackTrace(streams.err());
            streams.err().flush();
        }
        return command.exitCodeOnExecutionException();
    }

    /** The version in the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"coax " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
