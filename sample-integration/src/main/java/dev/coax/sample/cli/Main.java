package dev.coax.sample.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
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
        // System.out would hide a failure to write, such as a full disk.
        System.exit(run(new FileOutputStream(FileDescriptor.out), new CommandLine(new Main()).getErr(), args));
    }

    static int run(OutputStream bytes, PrintWriter err, String... args) {
        PrintWriter out = new PrintWriter(bytes, true, StandardCharsets.UTF_8);
        return new CommandLine(new Main())
                .addSubcommand(new ChinookCommand(out, err))
                .addSubcommand(new UblCommand(bytes, err))
                .addSubcommand(new ArtistsCommand(bytes, err))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .execute(args.length == 0 ? new String[] {"chinook"} : args);
    }
}
