package dev.coax.benchmarks.query;

import dev.coax.query.Answer;
import dev.coax.query.SourceUse;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Coax, Calcite and the floor in one JVM, each database on a connection of theirs that stays open. */
final class Race implements AutoCloseable {
    private static final int TURNS = 18;
    private static final int FEWEST_TURNS = 6;
    private static final int CHECKED_CALLS = 2;

    /** The rows that Coax fetched from all sources. */
    record Fetched(long pushed, long unpushed) {}

    private final Scale scale;
    private final KeptConnection sales;
    private final KeptConnection catalogue;
    private final CoaxSide coax;
    private final Shop shop;
    private final CalciteSide calcite;
    private final Floor floor;

    Race(Data data) throws SQLException {
        Sources sources = new Sources(data);
        scale = data.scale();
        sales = new KeptConnection(data.sales());
        catalogue = new KeptConnection(data.catalogue());
        coax = new CoaxSide(data, sources);
        shop = coax.connect();
        calcite = new CalciteSide(sales, catalogue, sources, scale);
        floor = new Floor(sales, catalogue, sources);
    }

    Contender coax(Question question) {
        return argument -> CoaxSide.ask(shop, question, argument).toList();
    }

    Contender calcite(Question question, Setup setup) throws SQLException {
        return calcite.prepare(question, setup);
    }

    Contender floor(Question question) {
        return argument -> floor.fetch(question, argument);
    }

    /** Fails unless they give equal rows, and gives the number of those. */
    int check(Question question, Contender one, Contender other) throws SQLException {
        int size = 0;
        // A later call uses what the first has kept, with another argument.
        for (int call = CHECKED_CALLS - 1; call >= 0; call--) {
            Object argument = question.argument(scale, call);
            List<?> rows = one.answer(argument);
            question.requireEqual(rows, other.answer(argument));
            size = rows.size();
        }
        return size;
    }

    /**
     * The milliseconds of a call for each contender, in its median turn. They take turns for about so long in all, of
     * which the first half warms them up. Each goes through the same sequence of arguments.
     */
    double[] time(Question question, List<Contender> contenders, Duration budget) throws SQLException {
        long slice = budget.toNanos() / TURNS / contenders.size();
        int[] calls = new int[contenders.size()];
        List<double[]> turns = new ArrayList<>();
        long start = System.nanoTime();
        while (turns.size() < FEWEST_TURNS || System.nanoTime() - start < budget.toNanos()) {
            double[] turn = new double[calls.length];
            for (int i = 0; i < turn.length; i++) {
                int first = calls[i];
                long before = System.nanoTime();
                do {
                    contenders.get(i).answer(question.argument(scale, calls[i]++));
                } while (System.nanoTime() - before < slice);
                turn[i] = (System.nanoTime() - before) / 1e6 / (calls[i] - first);
            }
            turns.add(turn);
        }
        List<double[]> warm = turns.subList(turns.size() / 2, turns.size());
        double[] medians = new double[calls.length];
        Arrays.setAll(
                medians,
                i -> warm.stream().mapToDouble(turn -> turn[i]).sorted().toArray()[warm.size() / 2]);
        return medians;
    }

    Fetched fetched(Question question) {
        Object argument = question.argument(scale, 0);
        try (Answer<?> pushed = CoaxSide.ask(shop, question, argument);
                Answer<?> unpushed = CoaxSide.askUnpushed(shop, question, argument)) {
            question.requireEqual(pushed.toList(), unpushed.toList());
            return new Fetched(rows(pushed), rows(unpushed));
        }
    }

    private static long rows(Answer<?> answer) {
        return answer.sources().stream().mapToLong(SourceUse::rows).sum();
    }

    @Override
    public void close() throws SQLException {
        coax.close();
        calcite.close();
        sales.disconnect();
        catalogue.disconnect();
    }
}
