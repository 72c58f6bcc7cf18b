package dev.coax.migrate.engine;

import dev.coax.migrate.Finding;
import dev.coax.migrate.Result;
import dev.coax.runtime.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Counts what becomes of each record, and passes on what someone must hear. */
final class Findings {
    /** For each result. The rejects file and the listener get all. */
    private static final int MOST_KEPT = 1_000;

    final List<Finding> kept = new ArrayList<>();

    private final Listener listener;
    private final Map<String, Map<Result, long[]>> counts = new LinkedHashMap<>();
    private final IdentityHashMap<Kind, Map<Result, long[]>> byKind = new IdentityHashMap<>();
    private final IdentityHashMap<Kind, String> names = new IdentityHashMap<>();

    /** Hears of each finding. */
    interface Listener {
        void accept(Finding finding, boolean hasSecretId);
    }

    Findings(Listener listener) {
        this.listener = listener;
    }

    /** Gives a kind its line in the report. */
    void register(Kind kind, String name) {
        names.put(kind, name);
        byKind.put(kind, counts.computeIfAbsent(name, _ -> new EnumMap<>(Result.class)));
    }

    void count(Item item) {
        Result result = item.result;
        if (result != null && item.hasFailed()) {
            add(
                    result,
                    item.kind,
                    item.key,
                    item.problems.stream()
                            .map(problem -> item.kind.placed(item, problem))
                            .toList(),
                    item.root().kind.hasSecretIds());
        } else if (result != null && !item.isUncounted) {
            count(result, item.kind);
        }
    }

    void count(Result result, Kind kind) {
        Objects.requireNonNull(byKind.get(kind)).computeIfAbsent(result, _ -> new long[1])[0]++;
    }

    void add(Result result, Kind kind, String key, List<Problem> problems) {
        add(result, kind, key, problems, false);
    }

    private void add(Result result, Kind kind, String key, List<Problem> problems, boolean holdsSecretId) {
        count(result, kind);
        Finding finding = new Finding(result, names.getOrDefault(kind, kind.name), key, problems);
        if (total(result) <= MOST_KEPT) {
            kept.add(finding);
        }
        listener.accept(finding, holdsSecretId || kind.hasSecretIds());
    }

    long total(Result result) {
        long total = 0;
        for (Map<Result, long[]> each : counts.values()) {
            total += each.containsKey(result) ? each.get(result)[0] : 0;
        }
        return total;
    }

    boolean isClean() {
        return Arrays.stream(Result.values()).noneMatch(result -> result.isFailure() && total(result) > 0);
    }

    /** Forgets the writes, which were rolled back. */
    void takeBack() {
        counts.values()
                .forEach(each -> each.keySet().removeAll(List.of(Result.CREATED, Result.UPDATED, Result.DELETED)));
    }

    Map<String, Map<Result, Long>> byName() {
        Map<String, Map<Result, Long>> all = new LinkedHashMap<>();
        counts.forEach((name, each) -> {
            Map<Result, Long> copy = new EnumMap<>(Result.class);
            each.forEach((result, count) -> copy.put(result, count[0]));
            all.put(name, copy);
        });
        return all;
    }
}
