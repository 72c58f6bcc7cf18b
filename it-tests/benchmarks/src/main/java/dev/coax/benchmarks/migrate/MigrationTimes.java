package dev.coax.benchmarks.migrate;

import com.google.errorprone.annotations.FormatMethod;
import dev.coax.benchmarks.Folders;
import dev.coax.benchmarks.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times whole migrations, from the start of a JVM to its end, with the contenders taking turns. */
@Command(name = "run migrations", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class MigrationTimes implements Callable<Integer> {
    private static final int MOST_REPEATED = 1_000_000;

    @Parameters(paramLabel = "SCENARIO:ROWS", description = "A scenario, shop or desk, and the size of its source.")
    List<String> trials = List.of("shop:10000", "shop:500000", "shop:5000000", "desk:10000", "desk:500000");

    @Option(names = "--repetitions", description = "Runs of each contender; over a million rows, a third as many.")
    int repetitions = 3;

    @Option(names = "--only", split = ",", description = "Any of ${COMPLETION-CANDIDATES}. A rerun must follow COAX.")
    List<Contender> contenders = List.of(Contender.values());

    @Option(names = "--jvm", description = "One more option for each JVM that is timed.")
    List<String> jvmOptions = List.of();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new MigrationTimes()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, SQLException, InterruptedException {
        print(
                "%-14s %-13s %10s %10s %10s %12s",
                "trial", "contender", "fastest s", "slowest s", "/ JDBC", "Spring / this");
        Path folder = Files.createTempDirectory("coax-migrations");
        try {
            for (String trial : trials) {
                run(trial, folder);
            }
        } finally {
            Folders.delete(folder);
        }
        return 0;
    }

    private void run(String name, Path folder) throws IOException, SQLException, InterruptedException {
        String scenario = name.replaceFirst(":.*", "");
        int rows = Integer.parseInt(name.replaceFirst(".*:", ""));
        Trial trial = new Trial(Scenario.named(scenario), rows, folder);
        Map<Contender, List<Double>> seconds = new EnumMap<>(Contender.class);
        for (int i = 0; i < repetitions; i += rows > MOST_REPEATED ? 3 : 1) {
            for (Contender contender : contenders) {
                trial.prepare(contender);
                seconds.computeIfAbsent(contender, _ -> new ArrayList<>()).add(time(contender, scenario, trial));
                trial.check(contender);
            }
        }
        double jdbc = fastest(seconds, Contender.JDBC);
        double spring = fastest(seconds, Contender.SPRING_BATCH);
        seconds.forEach((contender, times) -> {
            double best = Collections.min(times);
            print(
                    "%-14s %-13s %10.2f %10.2f %10.2f %12.2f",
                    name, contender, best, Collections.max(times), best / jdbc, spring / best);
        });
    }

    private double time(Contender contender, String scenario, Trial trial) throws IOException, InterruptedException {
        // Spring Batch would log each step.
        List<String> options =
                new ArrayList<>(List.of("-Xmx256m", "-Djava.util.logging.config.class=java.lang.Object"));
        options.addAll(jvmOptions);
        String[] arguments = {contender.name(), scenario, trial.source.toString(), trial.target.toString()};
        return Processes.time(Processes.java(options, Contender.class, arguments), 0);
    }

    private static double fastest(Map<Contender, List<Double>> seconds, Contender contender) {
        return Collections.min(seconds.getOrDefault(contender, List.of(Double.NaN)));
    }

    @FormatMethod
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
