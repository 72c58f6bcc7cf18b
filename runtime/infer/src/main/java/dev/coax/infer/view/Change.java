package dev.coax.infer.view;

/**
 * One way in which newer data differs from older.
 *
 * @param path its place, as a {@link dev.coax.infer.TypePath}
 * @param description what differs, with the counts that show it
 * @param maybeChance whether it is so rare on one side that the other could well have missed it
 */
public record Change(String path, What what, String description, boolean maybeChance) {
    /** The sorts of change. */
    public enum What {
        FIELD_ADDED,
        FIELD_REMOVED,
        /** A kind other than null is seen where it was not. */
        KIND_ADDED,
        KIND_REMOVED,
        NOW_NULL,
        NO_LONGER_NULL,
        NOW_ABSENT,
        NO_LONGER_ABSENT,
        /** Numbers need a wider class, or have fractions for the first time. */
        WIDER_NUMBERS,
        FORMAT_CHANGED,
        /** A set of keys, or another equivalence's label, is new. */
        SHAPE_ADDED,
        SHAPE_REMOVED,
        /** A share has moved by more than chance explains. */
        SHARE_MOVED
    }

    /** One line that is safe for a terminal: a sign, the path and the description. */
    @Override
    public String toString() {
        return line(0);
    }

    String line(int pathWidth) {
        String sign = switch (what) {
            case FIELD_ADDED, SHAPE_ADDED -> "+ ";
            case FIELD_REMOVED, SHAPE_REMOVED -> "- ";
            default -> "~ ";
        };
        String place = Words.path(path);
        return sign + place + " ".repeat(2 + Math.max(0, pathWidth - place.length())) + description;
    }
}
