package dev.coax.migrate;

import dev.coax.migrate.engine.Run;
import dev.coax.migrate.engine.Summary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** What a run did, what a dry run would do, or what a verification found. */
public final class Report {
    private static final int MOST_SHOWN = 20;
    private static final int COLUMN = 12;

    private final Summary summary;
    private final List<String> notCarried;

    Report(Summary summary, List<String> notCarried) {
        this.summary = summary;
        this.notCarried = notCarried;
    }

    /** Whether no record has a result that {@linkplain Result#isFailure() is a failure}. */
    public boolean isClean() {
        return summary.isClean();
    }

    /** The records with this result. */
    public long count(Result result) {
        return summary.counts().keySet().stream()
                .mapToLong(name -> count(name, result))
                .sum();
    }

    /** The records of this type with this result, in both directions of a sync. */
    public long count(Class<?> type, Result result) {
        String name = summary.counts().containsKey(type.getName()) ? type.getName() : type.getSimpleName();
        return count(name, result) + count(name + Run.BACK_SUFFIX, result);
    }

    /** The counts that are not zero, under names such as {@code Track} and {@code Playlist.tracks}, in link order. */
    public Map<String, Map<Result, Long>> byName() {
        Map<String, Map<Result, Long>> copy = new LinkedHashMap<>();
        summary.counts().forEach((name, counts) -> copy.put(name, Collections.unmodifiableMap(counts)));
        return Collections.unmodifiableMap(copy);
    }

    /** The first 1,000 findings of each result. The rejects file and a listener get all. */
    public List<Finding> findings() {
        return List.copyOf(summary.findings());
    }

    /** The properties and types of the source that do not reach the target. */
    public List<String> notCarried() {
        return notCarried;
    }

    /** The rejects file, if the run wrote one. */
    public Optional<Path> rejects() {
        return Optional.ofNullable(summary.rejects());
    }

    /** Whether an atomic run wrote nothing, because of its failures. */
    public boolean isRolledBack() {
        return summary.rolledBack();
    }

    /** A table of the counts, then the first findings, and what is not carried. */
    @Override
    public String toString() {
        List<String> lines = table();
        List<Finding> findings = summary.findings().stream()
                .sorted(Comparator.comparing(finding -> !finding.result().isFailure()))
                .toList();
        findings.stream().limit(MOST_SHOWN).map(Finding::toString).forEach(lines::add);
        if (findings.size() > MOST_SHOWN) {
            lines.add("and more");
        }
        if (!notCarried.isEmpty()) {
            lines.add("Not carried:");
            lines.addAll(notCarriedByType());
        }
        rejects().ifPresent(file -> lines.add("Every failure is listed in " + file));
        if (isRolledBack()) {
            lines.add("Nothing was written.");
        }
        return String.join("\n", lines);
    }

    private long count(String name, Result result) {
        return summary.counts().getOrDefault(name, Map.of()).getOrDefault(result, 0L);
    }

    // A property's name starts in lower case, and that of a nested type does not.
    private List<String> notCarriedByType() {
        Map<String, List<String>> byType = new LinkedHashMap<>();
        for (String name : notCarried) {
            int dot = name.lastIndexOf('.');
            if (dot < 0 || Character.isUpperCase(name.charAt(dot + 1))) {
                byType.putIfAbsent(name, new ArrayList<>());
            } else {
                byType.computeIfAbsent(name.substring(0, dot), _ -> new ArrayList<>())
                        .add(name.substring(dot + 1));
            }
        }
        return byType.entrySet().stream()
                .map(type -> "  " + type.getKey() + (type.getValue().isEmpty() ? "" : ": ")
                        + String.join(", ", type.getValue()))
                .toList();
    }

    private List<String> table() {
        List<Result> found = Arrays.stream(Result.values())
                .filter(result -> count(result) > 0)
                .toList();
        List<Result> columns = found.isEmpty() ? List.of(Result.CREATED) : found;
        String heading = summary.isDry() ? "Would be" : "";
        int width = Stream.concat(Stream.of(heading, "Total"), summary.counts().keySet().stream())
                .mapToInt(String::length)
                .reduce(0, Math::max);
        List<String> lines = new ArrayList<>();
        lines.add(line(heading, width, columns.stream().map(Result::label).toList()));
        for (String name : summary.counts().keySet()) {
            lines.add(line(name, width, numbers(columns, result -> count(name, result))));
        }
        lines.add(line("Total", width, numbers(columns, this::count)));
        return lines;
    }

    private static List<String> numbers(List<Result> columns, ToLongFunction<Result> count) {
        return columns.stream()
                .map(result -> String.format(Locale.ROOT, "%,d", count.applyAsLong(result)))
                .toList();
    }

    private static String line(String name, int width, List<String> cells) {
        StringBuilder line = new StringBuilder(name).repeat(' ', width - name.length());
        cells.forEach(cell ->
                line.repeat(' ', Math.max(1, COLUMN - cell.length())).append(cell));
        return line.toString();
    }
}
