package dev.coax.infer.view;

import dev.coax.infer.Addend;
import dev.coax.infer.CountingType;
import dev.coax.infer.Kind;
import dev.coax.infer.TypePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/** Lays a type out as rows, for the tree and the page. */
final class Outline {
    /**
     * One place, or one of several arrays and records at a place.
     *
     * @param last whether it is the last row directly under its parent
     * @param step what it adds to its parent's path
     * @param whole the count that its own is a share of
     * @param absent how many of the records around it lack it
     */
    record Row(
            int depth,
            boolean last,
            String name,
            String step,
            CountingType type,
            long whole,
            long absent,
            String description) {}

    private final List<Row> rows = new ArrayList<>();
    private final boolean showsLabels;

    private Outline(boolean showsLabels) {
        this.showsLabels = showsLabels;
    }

    /** The rows, each before those under it. */
    static List<Row> of(CountingType type, boolean showsLabels) {
        Outline outline = new Outline(showsLabels);
        outline.place(0, true, Words.path(TypePath.ITEM), TypePath.ITEM, type, type.count());
        return outline.rows;
    }

    private void place(int depth, boolean last, String name, String step, CountingType type, long whole) {
        rows.add(new Row(depth, last, name, step, type, whole, whole - type.count(), describe(type, whole)));
        List<Addend> containers = type.addends().stream()
                .filter(addend -> Kind.of(addend) == Kind.ARRAY || Kind.of(addend) == Kind.OBJECT)
                .sorted(Comparator.comparingLong(Addend::count).reversed())
                .toList();
        if (containers.size() == 1) {
            contents(depth + 1, containers.getFirst());
        } else if (containers.size() > 1) {
            alternatives(depth + 1, containers, type, whole);
        }
    }

    private void alternatives(int depth, List<Addend> containers, CountingType type, long whole) {
        Contrast contrast = new Contrast(type.only(Addend.Rec.class).stream()
                .map(record -> record.fields().keySet())
                .toList());
        for (int i = 0; i < containers.size(); i++) {
            Addend addend = containers.get(i);
            String label = showsLabels ? Descriptions.label(addend) : "";
            String keys =
                    addend instanceof Addend.Rec record && !record.fields().isEmpty()
                            ? contrast.of(record.fields().keySet())
                            : "";
            String description = Descriptions.of(addend, "")
                    + (label.isEmpty() ? "" : " labelled " + Words.quoted(label))
                    + (keys.isEmpty() ? "" : " " + keys);
            CountingType alone = new CountingType(List.of(addend));
            boolean last = i == containers.size() - 1;
            rows.add(new Row(depth, last, "(shape " + (i + 1) + ")", "", alone, whole, 0, description));
            contents(depth + 1, addend);
        }
    }

    private void contents(int depth, Addend container) {
        switch (container) {
            case Addend.Array array -> each(depth, "(element)", array.elements());
            case Addend.Dictionary map -> each(depth, "(any key)", map.values());
            case Addend.Rec record -> {
                for (var field : record.fields().entrySet()) {
                    String key = field.getKey();
                    boolean last = key.equals(record.fields().lastKey());
                    place(depth, last, Words.key(key), TypePath.field("", key), field.getValue(), record.count());
                }
            }
            default -> {}
        }
    }

    private void each(int depth, String name, CountingType type) {
        if (type.count() > 0) {
            place(depth, true, name, TypePath.each(""), type, type.count());
        }
    }

    /** Each kind at a place with its share of the whole, then null, then absence. */
    static String describe(CountingType type, long whole) {
        StringJoiner text = new StringJoiner(" | ").setEmptyValue("nothing");
        for (Kind kind : List.of(Kind.BOOLEAN, Kind.NUMBER, Kind.STRING, Kind.ARRAY, Kind.OBJECT, Kind.NULL)) {
            List<Addend> addends = type.addends().stream()
                    .filter(addend -> Kind.of(addend) == kind)
                    .toList();
            long count = addends.stream().mapToLong(Addend::count).sum();
            String share = count == type.count() ? "" : share(count, whole);
            if (addends.size() == 1) {
                text.add(Descriptions.of(addends.getFirst(), share));
            } else if (addends.size() > 1) {
                text.add((kind.word() + " " + share).strip() + ": " + Words.count(addends.size(), "shape"));
            }
        }
        if (whole > type.count()) {
            text.add("absent " + share(whole - type.count(), whole));
        }
        return text.toString();
    }

    private static String share(long count, long whole) {
        return Words.percent(count, whole) + " (" + Words.count(count) + ")";
    }
}
