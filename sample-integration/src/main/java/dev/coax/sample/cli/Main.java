package dev.coax.sample.cli;

import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The sample's command line. */
@Command(
        name = "coax-sample",
        description = "Worked examples of Coax. With no command, it runs chinook on built-in data.")
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    private Main() {}

    public static void main(String[] args) {
        CommandLine console = new CommandLine(new Main());
        System.exit(run(console.getOut(), console.getErr(), args));
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new Main())
                .addSubcommand(new ChinookCommand(out, err))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .execute(args.length == 0 ? new String[] {"chinook"} : args);
    }
}
