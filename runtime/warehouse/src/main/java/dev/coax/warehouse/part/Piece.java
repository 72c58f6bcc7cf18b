package dev.coax.warehouse.part;

import java.io.Serializable;

/**
 * A record as it has landed, or a merged entity. Its cells are packed, so that it can travel.
 *
 * @param id tells it from all others. Records are in the order of their ids; an entity's id is its number.
 * @param message the id of what it stands or falls with
 * @param first the id that it shares with the records that are known to be the same entity
 * @param leads by link, the {@code first} of what that leads to, or {@link #NONE}
 * @param repeated by link, whether several records have the id that it names
 */
@SuppressWarnings("ArrayRecordComponent") // Pieces are never compared.
public record Piece(
        int kind,
        long id,
        long message,
        int source,
        String place,
        byte[] cells,
        long first,
        long[] leads,
        boolean[] repeated)
        implements Serializable {
    /** Where an absent link leads. */
    public static final long NONE = -1;

    /** The low bits of an id count within one row of a source. */
    public static final int ROW_SHIFT = 24;

    /** The row, counted over all sources, of a record's id or of a message's. */
    public static long rowOf(long id) {
        return id >>> ROW_SHIFT;
    }

    /** This piece, with more known of what is the same entity. */
    public Piece linked(long first, long[] leads, boolean[] repeated) {
        return new Piece(kind, id, message, source, place, cells, first, leads, repeated);
    }
}
