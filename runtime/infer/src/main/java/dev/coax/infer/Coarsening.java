package dev.coax.infer;

import java.util.Collection;

/**
 * A place where a summary gave up detail to bound its memory. Its counts are still exact.
 *
 * @param path the place, as a {@link TypePath}
 */
public record Coarsening(String path, Reason reason) {
    /** What there were too many of. */
    public enum Reason {
        /** The objects became one map. */
        KEYS("too many distinct keys, so the objects are counted as a map"),

        /** Records of different labels became one. */
        RECORD_LABELS("too many kinds of record, so they are merged by kind"),

        /** Arrays of different labels became one. */
        ARRAY_LABELS("too many kinds of array, so they are merged by kind");

        private final String words;

        Reason(String words) {
            this.words = words;
        }
    }

    static void find(CountingType type, String path, Collection<Coarsening> found) {
        for (Addend addend : type.addends()) {
            switch (addend) {
                case Addend.Array arrays -> {
                    note(arrays.coarsened(), path, Reason.ARRAY_LABELS, found);
                    find(arrays.elements(), TypePath.each(path), found);
                }
                case Addend.Rec records -> {
                    note(records.coarsened(), path, Reason.RECORD_LABELS, found);
                    records.fields().forEach((key, field) -> find(field, TypePath.field(path, key), found));
                }
                case Addend.Dictionary maps -> {
                    note(maps.coarsened(), path, Reason.KEYS, found);
                    find(maps.values(), TypePath.each(path), found);
                }
                default -> {}
            }
        }
    }

    private static void note(boolean coarsened, String path, Reason reason, Collection<Coarsening> found) {
        if (coarsened) {
            found.add(new Coarsening(path, reason));
        }
    }

    @Override
    public String toString() {
        return "Coarsened at " + (path.isEmpty() ? "the top" : Notation.key(path)) + ": " + reason.words;
    }
}
