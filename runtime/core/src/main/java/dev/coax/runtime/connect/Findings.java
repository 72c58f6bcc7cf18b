package dev.coax.runtime.connect;

import dev.coax.runtime.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The problems of a chunk, and the records that they stop. */
final class Findings {
    final List<Problem> all = new ArrayList<>();
    private final Map<Pulled, List<Problem>> byRecord = new LinkedHashMap<>();

    void add(Problem problem, @Nullable Pulled stopped) {
        all.add(problem);
        if (stopped != null) {
            byRecord.computeIfAbsent(stopped, _ -> new ArrayList<>()).add(problem);
        }
    }

    /** For each of these rows, its problems and those of all that it leads to among the loaded records. */
    IdentityHashMap<Reading.Row, List<Problem>> under(List<Reading.Row> roots, List<Pulled> loaded) {
        Set<Pulled> records = new LinkedHashSet<>(loaded);
        records.addAll(byRecord.keySet());
        Map<Pulled, Knot> knots = new HashMap<>();
        IdentityHashMap<Reading.Row, List<Problem>> found = new IdentityHashMap<>();
        roots.forEach(row -> found.put(row, List.of()));
        for (List<Pulled> component :
                new Graph<Pulled>(record -> record.needs(Relation.Lateness.SETTER)).components(records)) {
            Knot knot = new Knot();
            for (Pulled record : component) {
                knot.problems.addAll(byRecord.getOrDefault(record, List.of()));
                record.needs(Relation.Lateness.SETTER).stream()
                        .map(knots::get)
                        .filter(Objects::nonNull)
                        .forEach(knot.next::add);
            }
            if (!knot.problems.isEmpty() || !knot.next.isEmpty()) {
                for (Pulled record : component) {
                    knots.put(record, knot);
                    found.computeIfPresent(record.row, (_, _) -> knot.reach());
                }
            }
        }
        return found;
    }

    /** Records that all lead to each other, and to a problem. */
    private static final class Knot {
        final List<Problem> problems = new ArrayList<>();
        final Set<Knot> next = new HashSet<>();

        List<Problem> reach() {
            List<Problem> reached = new ArrayList<>();
            Set<Knot> seen = new HashSet<>(List.of(this));
            for (Queue<Knot> due = new ArrayDeque<>(seen); !due.isEmpty(); ) {
                Knot knot = due.remove();
                reached.addAll(knot.problems);
                knot.next.stream().filter(seen::add).forEach(due::add);
            }
            return reached;
        }
    }
}
