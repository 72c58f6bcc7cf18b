package dev.coax.benchmarks.query;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints the times of queries as tables. */
@Command(name = "run", mixinStandardHelpOptions = true, description = "Times queries beside Calcite.")
public final class QueryTimes implements Callable<Integer> {
    private static final int SPEED_GOAL = 2;
    private static final int ROWS_GOAL = 10;

    enum Mode {
        WARM,
        FIRST,
        ROWS,
        SETUPS
    }

    @Parameters(description = "${COMPLETION-CANDIDATES}; by default all")
    private List<Question> questions = List.of(Question.values());

    @Option(names = "--scale", description = "small, large (the default) or huge")
    private Scale scale = Scale.LARGE;

    @Option(
            names = "--mode",
            split = ",",
            description = "warm, first and rows by default; setups times each way that Calcite has")
    private List<Mode> modes = List.of(Mode.WARM, Mode.FIRST, Mode.ROWS);

    @Option(names = "--millis", description = "how long the contenders take turns at a query; 12000 by default")
    private int millis = 12_000;

    @Option(names = "--forks", description = "the JVMs for each first call, of which the fastest counts; 1 by default")
    private int forks = 1;

    private QueryTimes() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new QueryTimes())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        Data data = new Data(Files.createTempDirectory("coax"), scale);
        try {
            data.write();
            try (Race race = new Race(data)) {
                for (Mode mode : modes) {
                    switch (mode) {
                        case WARM -> warm(race);
                        case FIRST -> first(data);
                        case ROWS -> rows(race);
                        case SETUPS -> setups(race);
                    }
                }
            }
        } finally {
            try (Stream<Path> files = Files.walk(data.folder())) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
        return 0;
    }

    private void warm(Race race) throws SQLException {
        heading(
                "Warm, ms",
                "Rows",
                "Coax",
                "Calcite, plain",
                "Ratio",
                "Calcite, tuned",
                "Ratio",
                "Floor",
                "Tuned / floor");
        for (Question question : questions) {
            Contender coax = race.coax(question);
            Contender plain = race.calcite(question, Setup.PLAIN);
            Contender tuned = race.calcite(question, Setup.best(question));
            int rows = race.check(question, coax, plain);
            race.check(question, coax, tuned);
            double[] times = race.time(question, List.of(coax, tuned, race.floor(question)), Duration.ofMillis(millis));
            // Apart, because a second of its scans would leave the others no warm caches.
            double plainTime = race.time(question, List.of(plain), Duration.ofMillis(millis / 3))[0];
            row(
                    question.title,
                    rows,
                    figure(times[0]),
                    figure(plainTime),
                    ratio(plainTime / times[0], SPEED_GOAL),
                    figure(times[1]),
                    ratio(times[1] / times[0], SPEED_GOAL),
                    figure(times[2]),
                    ratio(times[1] / times[2], 0));
        }
    }

    private void first(Data data) throws IOException, InterruptedException {
        heading("First call, ms", "Coax", "Calcite, tuned", "Ratio");
        for (Question question : questions) {
            double coax = Double.MAX_VALUE;
            double calcite = Double.MAX_VALUE;
            for (int fork = 0; fork < forks; fork++) {
                FirstCall ours = FirstCall.fork(data, question, null);
                FirstCall theirs = FirstCall.fork(data, question, Setup.best(question));
                if (ours.digest() != theirs.digest()) {
                    throw new IllegalStateException(question + " has two answers");
                }
                coax = Math.min(coax, ours.millis());
                calcite = Math.min(calcite, theirs.millis());
            }
            row(question.title, figure(coax), figure(calcite), ratio(calcite / coax, SPEED_GOAL));
        }
    }

    private void rows(Race race) {
        heading("Rows fetched", "Pushed down", "Not pushed down", "Ratio");
        for (Question question : questions) {
            if (question.isSelectiveJoin()) {
                Race.Fetched rows = race.fetched(question);
                row(
                        question.title,
                        rows.pushed(),
                        rows.unpushed(),
                        ratio((double) rows.unpushed() / rows.pushed(), ROWS_GOAL));
            }
        }
    }

    private void setups(Race race) throws SQLException {
        heading("Calcite warm, ms", "Set-up", "Time");
        for (Question question : questions) {
            for (Setup setup : Setup.all(question)) {
                Contender calcite = race.calcite(question, setup);
                race.check(question, race.coax(question), calcite);
                row(question.title, setup, figure(race.time(question, List.of(calcite), Duration.ofMillis(millis))[0]));
            }
        }
    }

    private static void heading(String... names) {
        System.out.println();
        row((Object[]) names);
        System.out.println("|---|" + "--:|".repeat(names.length - 1));
    }

    private static void row(Object... cells) {
        System.out.println("| "
                + String.join(" | ", Arrays.stream(cells).map(Object::toString).toList()) + " |");
    }

    private static String figure(double value) {
        return BigDecimal.valueOf(value).round(new MathContext(3)).toPlainString();
    }

    private static String ratio(double ratio, int goal) {
        return String.format(Locale.ROOT, ratio < goal ? "**%.2f**" : "%.1f", ratio);
    }
}
