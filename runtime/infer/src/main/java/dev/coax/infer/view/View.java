package dev.coax.infer.view;

import dev.coax.infer.CountingType;
import dev.coax.infer.Equivalence;
import dev.coax.infer.Maps;
import dev.coax.infer.Summary;
import dev.coax.infer.text.Hidden;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/**
 * Shows a summary. Every form includes its {@link #notes notes}, escapes the data's text, and is the same in any
 * locale. Give each a writer that encodes UTF-8; it is left open.
 */
public final class View {
    private final Summary summary;
    private final CountingType type;

    private View(Summary summary, CountingType type) {
        this.summary = summary;
        this.type = type;
    }

    /** A view in which objects that are really maps are shown as maps. */
    public static View of(Summary summary) {
        return of(summary, Maps.detected());
    }

    /**
     * A view with the given choice of maps.
     *
     * @throws IllegalArgumentException if an override names no object
     */
    public static View of(Summary summary, Maps maps) {
        return new View(summary, maps.apply(summary.type()));
    }

    /** A sentence for the lines that were skipped, if any were, and one for each place that was coarsened. */
    public static List<String> notes(Summary summary) {
        List<String> notes = new ArrayList<>();
        if (summary.skipped() > 0) {
            notes.add("Skipped " + Words.count(summary.skipped(), "malformed line") + ".");
        }
        summary.coarsenings().forEach(coarsening -> notes.add(Hidden.escape(coarsening + ".")));
        return List.copyOf(notes);
    }

    /** Writes a line for each place, with its count, its share and its types. */
    public void writeTree(Writer out) throws IOException {
        out.write(heading() + "\n");
        if (type.count() > 0) {
            out.write("\n");
            Tree.write(rows(), out);
        }
        List<String> notes = notes(summary);
        if (!notes.isEmpty()) {
            out.write("\n" + String.join("\n", notes) + "\n");
        }
    }

    /** Writes a JSON Schema, draft 2020-12, that each of the items satisfies. */
    public void writeSchema(Writer out) throws IOException {
        String description = ("Inferred from " + heading() + ". " + String.join(" ", notes(summary))).strip();
        JsonText.indented(out, json -> Schema.write(type, description, json));
    }

    /** Writes an HTML page for exploring the tree. It loads nothing. */
    public void writePage(Writer out, String title) throws IOException {
        Page.write(title, heading(), notes(summary), rows(), out);
    }

    private String heading() {
        return Words.count(summary.items(), "item") + ", by " + Hidden.escape(summary.equivalence());
    }

    private List<Outline.Row> rows() {
        // A label that is only a list of the keys would say nothing new.
        return Outline.of(type, !summary.equivalence().equals(Equivalence.LABEL.name()));
    }
}
