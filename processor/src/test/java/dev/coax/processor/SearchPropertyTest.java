package dev.coax.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Holds the search to a brute-force reference, for every pair of types in random graphs. */
class SearchPropertyTest {
    private record Goal(String name, String source, String target, RandomGraph.Best best) {
        String declaration() {
            String result = best.partial() ? "Optional<" + target + ">" : target;
            return "@Integration(uses = Edges.class) interface %s { %s convert(%s x); }"
                    .formatted(name, result, source);
        }
    }

    @Property(tries = 30, seed = "1", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void agreesOnTaxonomies(@ForAll long seed) {
        check(RandomGraph.withTaxonomy(new Random(seed)), new Random(seed + 1));
    }

    @Property(tries = 20, seed = "2", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void agreesOnWhereEdgesAreFound(@ForAll long seed) {
        check(RandomGraph.scattered(new Random(seed)), new Random(seed + 1));
    }

    private static void check(RandomGraph graph, Random order) {
        List<Goal> goals = new ArrayList<>();
        for (String source : graph.types()) {
            for (String target : graph.types()) {
                if (graph.needsChain(source, target)) {
                    goals.add(new Goal(source + "To" + target, source, target, graph.best(source, target)));
                }
            }
        }
        Map<Long, String> errors = program(graph, goals, order).compiled().errors().stream()
                .collect(Collectors.toMap(error -> error.getLineNumber() - 2, error -> error.getMessage(Locale.ROOT)));
        for (int i = 0; i < goals.size(); i++) {
            Goal goal = goals.get(i);
            String error = errors.get((long) i);
            int chains = error == null ? 1 : error.startsWith("[COAX102]") ? 2 : 0;
            assertThat(chains)
                    .as("%s in %s: %s", goal, graph, error)
                    .isEqualTo(Math.min(2, goal.best().chains().size()));
            Statistics.collect(chains);
        }
        Statistics.coverage(coverage ->
                List.of(0, 1, 2).forEach(chains -> coverage.check(chains).count(count -> count > 5)));

        List<Goal> routed =
                goals.stream().filter(goal -> goal.best().chains().size() == 1).toList();
        Program first = program(graph, routed, order);
        Program reordered = program(graph, routed, order);
        for (Goal goal : routed) {
            String code = first.generated("p." + goal.name() + "Impl");
            assertThat(Pattern.compile("edge\\d+(?=\\()")
                            .matcher(code)
                            .results()
                            .map(MatchResult::group))
                    .as("%s in %s", goal, graph)
                    .containsExactlyElementsOf(goal.best().chains().get(0));
            assertThat(reordered.generated("p." + goal.name() + "Impl")).isEqualTo(code);
        }
    }

    private static Program program(RandomGraph graph, List<Goal> goals, Random order) {
        return Program.of(graph.source(order) + "\n"
                + goals.stream().map(Goal::declaration).collect(Collectors.joining("\n")));
    }
}
