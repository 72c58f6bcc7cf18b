package dev.coax.infer.view;

import dev.coax.infer.CountingType;
import dev.coax.infer.Equivalence;
import dev.coax.infer.Maps;
import dev.coax.infer.Summary;
import dev.coax.infer.TypePath;
import dev.coax.infer.text.Hidden;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * How newer data differs from older. Where either side has a map, or gave up its keys, both are compared as maps, so a
 * key that is data is never reported as a field.
 *
 * @param changes in the order of their paths
 * @param notes sentences on what was skipped, coarsened or left uncompared
 */
public record Drift(long oldItems, long newItems, List<Change> changes, List<String> notes) {
    public Drift {
        changes = List.copyOf(changes);
        notes = List.copyOf(notes);
    }

    /** Compares two summaries, with maps detected in each. */
    public static Drift between(Summary old, Summary now) {
        return between(old, now, Maps.detected());
    }

    /**
     * Compares two summaries, with the given choice of maps.
     *
     * @throws IllegalArgumentException if an override names an object in neither
     */
    public static Drift between(Summary old, Summary now, Maps maps) {
        // This only checks the overrides. A union of the addends needs no copy of either type, as a merge would.
        maps.apply(new CountingType(Stream.concat(old.type().addends().stream(), now.type().addends().stream())
                .toList()));
        List<String> notes = new ArrayList<>();
        View.notes(old).forEach(note -> notes.add("Old: " + note));
        View.notes(now).forEach(note -> notes.add("New: " + note));
        Shapes.By by = old.equivalence().equals(Equivalence.LABEL.name()) ? Shapes.By.KEYS : Shapes.By.LABELS;
        if (!old.equivalence().equals(now.equivalence())) {
            by = Shapes.By.NOTHING;
            notes.add(Hidden.escape("The old data is by " + old.equivalence() + " and the new by " + now.equivalence()
                    + ", so shapes are not compared."));
        }
        Comparison comparison = new Comparison(by);
        comparison.compare(
                TypePath.ITEM,
                Place.of(maps.lenient().apply(old.type())),
                Place.of(maps.lenient().apply(now.type())));
        for (String path : comparison.mapsOnOneSide()) {
            notes.add(
                    Words.path(path) + " is a map on one side only, so its values are compared and its keys are not.");
        }
        return new Drift(old.items(), now.items(), comparison.changes(), notes);
    }

    /** A line for each change, with those that may be chance last, then a total and the notes. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        List<Change> rare = changes.stream().filter(Change::maybeChance).toList();
        append("", changes.stream().filter(change -> !change.maybeChance()).toList(), text);
        append("So rare that the other side may lack them by chance:\n", rare, text);
        text.append(changes.isEmpty() ? "No drift" : Words.count(changes.size(), "change"))
                .append(" (old: " + Words.count(oldItems, "item") + "; new: " + Words.count(newItems, "item") + ").\n");
        notes.forEach(note -> text.append(note).append('\n'));
        return text.toString();
    }

    private static void append(String heading, List<Change> changes, StringBuilder text) {
        if (!changes.isEmpty()) {
            int width = changes.stream()
                    .mapToInt(change -> Words.path(change.path()).length())
                    .filter(length -> length <= Tree.WIDEST_NAME)
                    .max()
                    .orElse(0);
            text.append(heading);
            changes.forEach(change -> text.append(change.line(width)).append('\n'));
            text.append('\n');
        }
    }
}
