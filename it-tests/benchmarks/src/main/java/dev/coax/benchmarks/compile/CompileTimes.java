package dev.coax.benchmarks.compile;

import dev.coax.benchmarks.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command behind {@code run compile}. */
@Command(
        name = "run compile",
        showDefaultValues = true,
        description = {
            "Times cold javac processes with Coax, with MapStruct, and with Coax's output but no processor (the floor).",
            "",
            "  many    1000x1000: 1,000 pairs, and 1,000 functions in one class",
            "  few     1000x20",
            "  spread  1000x1000x20: classes of 20; a mapper names only those it needs",
            "  linear  1000x1000, 3000x3000 and 10000x10000, without MapStruct",
            ""
        })
public final class CompileTimes implements Callable<Integer> {
    @Parameters(paramLabel = "CASE", description = "A case above, or any size.")
    List<String> cases = List.of("many", "few", "spread");

    @Option(
            names = "--repetitions",
            description = "Timed runs of each build. With 0, builds are only written and checked.")
    int repetitions = 3;

    @Option(names = "--seed", description = "Chooses the model.")
    long seed = 1;

    @Option(names = "--alone", description = "Leaves MapStruct out.")
    boolean alone;

    @Option(names = "--keep", paramLabel = "DIR", description = "Keeps the builds, as DIR/SIZE/BUILD/javac.args.")
    @Nullable
    Path keep;

    @Option(names = "--jars", paramLabel = "DIR", description = "Where the tools' jars are.")
    Path jars = Path.of("target/compile-jars");

    @Option(names = "--help", usageHelp = true, description = "Prints this.")
    boolean help;

    private CompileTimes() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new CompileTimes()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, ReflectiveOperationException {
        // A misspelt case should not wait for the others to be timed.
        cases.forEach(CompileTimes::sizes);
        Path folder = keep == null ? Files.createTempDirectory("coax-compile") : keep.toAbsolutePath();
        System.out.print(Contest.HEADER);
        try {
            for (String name : cases) {
                run(sizes(name), !alone && !name.equals("linear"), folder);
            }
        } finally {
            if (keep == null) {
                Folders.delete(folder);
            }
        }
        return 0;
    }

    private void run(List<Size> sizes, boolean withPeer, Path folder)
            throws IOException, InterruptedException, ReflectiveOperationException {
        List<Contest> contests = new ArrayList<>();
        for (Size size : sizes) {
            contests.add(new Contest(size, seed, withPeer, folder, jars.toAbsolutePath()));
        }
        for (int i = 1; i <= repetitions; i++) {
            for (Contest contest : contests) {
                contest.repeat();
                if (i == repetitions) {
                    System.out.print(contest.table());
                }
            }
        }
    }

    private static List<Size> sizes(String name) {
        Stream<String> sizes = switch (name) {
            case "many" -> Stream.of("1000x1000");
            case "few" -> Stream.of("1000x20");
            case "spread" -> Stream.of("1000x1000x20");
            case "linear" -> Stream.of("1000x1000", "3000x3000", "10000x10000");
            default -> Stream.of(name);
        };
        return sizes.map(Size::parse).toList();
    }
}
