package dev.coax.xml.stax;

/** A line and a column in one {@code long}, which costs nothing to note for every tag. */
public final class Place {
    /** Where a piece of a document starts when it is read alone, after a line with the start tags around it. */
    static final long OF_PIECE = of(2, 1);

    private Place() {}

    static long of(int line, int column) {
        return (long) line << Integer.SIZE | Integer.toUnsignedLong(column);
    }

    public static long line(long place) {
        return place >>> Integer.SIZE;
    }

    public static long column(long place) {
        return Integer.toUnsignedLong((int) place);
    }

    /** The place in the document, for one in a piece of it that starts at the origin. */
    public static long inDocument(long place, long origin) {
        long lines = line(place) - line(OF_PIECE);
        return lines == 0 ? origin + (place - OF_PIECE) : of((int) (line(origin) + lines), (int) place);
    }
}
