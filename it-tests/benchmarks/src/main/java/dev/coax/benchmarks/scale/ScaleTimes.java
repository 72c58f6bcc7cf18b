package dev.coax.benchmarks.scale;

import dev.coax.benchmarks.Folders;
import dev.coax.benchmarks.Processes;
import dev.coax.benchmarks.Task;
import dev.coax.benchmarks.Turn;
import dev.coax.benchmarks.UpdateTask;
import dev.coax.benchmarks.compile.MavenTasks;
import dev.coax.benchmarks.csv.CsvTasks;
import dev.coax.benchmarks.jdbc.JdbcTasks;
import dev.coax.benchmarks.json.JsonTasks;
import dev.coax.benchmarks.xml.XmlTasks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints a row for each task, which is timed in a JVM of its own. */
@Command(
        name = "run scale",
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        description = "Times each task at a hundredth of its usual size, at that size, and at ten times it.")
public final class ScaleTimes implements Callable<Integer> {
    /** The first turn at a size also pays for the JIT, and for collecting what the setup has left. */
    private static final int FEWEST_WARM_TURNS = 3;

    @Parameters(paramLabel = "TASK", description = "The start of a task's name, such as rest or generate-csv.")
    private List<String> names = List.of("");

    @Option(
            names = "--seconds",
            description = "How long the contenders of a warm task take turns at each size; half at the smallest.")
    private double seconds = 3;

    @Option(names = "--cold-turns", description = "How often a task that starts a process runs at each size.")
    private int coldTurns = 1;

    @Option(names = "--root", description = "The project's folder, once it is built.")
    private Path root = Path.of("");

    @Option(names = "--here", hidden = true)
    private boolean here;

    /** The fastest turn of each contender, in seconds. */
    record Times(double coax, double other) {}

    private ScaleTimes() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new ScaleTimes()).execute(arguments));
    }

    /** The tasks that start no process. */
    static List<Task> warm() {
        return Stream.of(
                        List.of(JsonTasks.CONVERT, JsonTasks.READ, XmlTasks.READ, CsvTasks.READ, JdbcTasks.READ),
                        List.of(JsonTasks.WRITE, XmlTasks.WRITE, CsvTasks.WRITE, LookupTask.TASK, UpdateTask.TASK),
                        DatabaseTasks.ALL,
                        RestTasks.ALL)
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Integer call() throws Exception {
        Path project = root.toAbsolutePath();
        List<Task> all = Stream.of(
                        warm(),
                        new CommandTasks(project.resolve("tools/target/coax.jar")).all(),
                        new MavenTasks(project.resolve("it-tests/benchmarks/target/compile-jars")).all())
                .flatMap(List::stream)
                .toList();
        List<Task> tasks = names.stream().flatMap(name -> named(name, all)).toList();
        if (here) {
            print(tasks.getFirst());
            return 0;
        }
        System.out.println("| Task | Usual size | Small, ms | Usual | Ten times | Growth | Beside | Ratios |");
        for (Task task : tasks) {
            Path folder = Files.createTempDirectory("coax-scale");
            try {
                List<String> options = List.of("-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch", "-Djava.io.tmpdir=" + folder);
                String[] arguments = {
                    "--here", "--seconds=" + seconds, "--cold-turns=" + coldTurns, "--root=" + project, task.name()
                };
                Processes.time(Processes.java(options, ScaleTimes.class, arguments), 0);
            } finally {
                Folders.delete(folder);
            }
        }
        return 0;
    }

    private static Stream<Task> named(String start, List<Task> all) {
        if (all.stream().noneMatch(task -> task.name().startsWith(start))) {
            throw new IllegalArgumentException(
                    start + " starts none of " + all.stream().map(Task::name).toList());
        }
        return all.stream().filter(task -> task.name().startsWith(start));
    }

    private void print(Task task) throws Exception {
        boolean isWarm = warm().contains(task);
        int turns = isWarm ? FEWEST_WARM_TURNS : coldTurns;
        double span = isWarm ? seconds : 0;
        if (isWarm) {
            // Warms this JVM up, as the largest size then does further.
            race(task, task.usual(), seconds, turns);
        }
        Times large = race(task, task.usual() * 10, span, turns);
        Times usual = race(task, task.usual(), span, turns);
        Times small = race(task, Math.ceilDiv(task.usual(), 100), span / 2, turns);
        System.out.printf(
                Locale.ROOT,
                "| `%s` | %,d %s | %s | %s | %s | %.1f | %s | %.2f, %.2f, %.2f |%n",
                task.name(),
                task.usual(),
                task.units(),
                millis(small.coax),
                millis(usual.coax),
                millis(large.coax),
                large.coax / usual.coax,
                task.other(),
                small.other / small.coax,
                usual.other / usual.coax,
                large.other / large.coax);
    }

    private static String millis(double seconds) {
        return String.format(Locale.ROOT, seconds < 1 ? "%.3g" : "%,.0f", seconds * 1000);
    }

    /** Has the contenders take turns for so long, and at least so often. */
    static Times race(Task task, int size, double seconds, int turns) throws Exception {
        Path folder = Files.createTempDirectory(task.name());
        try {
            Turn coax = task.setup().prepare(true, size, folder);
            Turn other = task.setup().prepare(false, size, folder);
            Times best = new Times(Double.MAX_VALUE, Double.MAX_VALUE);
            long start = System.nanoTime();
            for (int turn = 0; turn < turns || System.nanoTime() - start < seconds * 1e9; turn++) {
                best = new Times(Math.min(best.coax, coax.take()), Math.min(best.other, other.take()));
            }
            return best;
        } finally {
            Folders.delete(folder);
        }
    }
}
