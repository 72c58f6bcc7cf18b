package dev.coax.runtime.connect;

import dev.coax.runtime.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        Map<Pulled, List<Pulled>> holders = new HashMap<>();
        for (Pulled holder : loaded) {
            holder.targets.stream()
                    .flatMap(List::stream)
                    .forEach(target -> holders.computeIfAbsent(target, _ -> new ArrayList<>())
                            .add(holder));
        }
        IdentityHashMap<Reading.Row, List<Problem>> found = new IdentityHashMap<>();
        roots.forEach(row -> found.put(row, new ArrayList<>()));
        byRecord.forEach((stopped, problems) -> {
            Set<Pulled> seen = new HashSet<>(List.of(stopped));
            for (Queue<Pulled> due = new ArrayDeque<>(seen); !due.isEmpty(); ) {
                Pulled record = due.remove();
                List<Problem> own = found.get(record.row);
                if (own != null) {
                    own.addAll(problems);
                }
                holders.getOrDefault(record, List.of()).stream()
                        .filter(seen::add)
                        .forEach(due::add);
            }
        });
        return found;
    }
}
