package dev.coax.warehouse.part;

import java.io.Serializable;

/**
 * What decides the number of an entity.
 *
 * @param label the {@link Piece#first} of its records
 * @param values the packed values that order it
 * @param least the packed source and id of its least record
 * @param leads by link, the label of what that leads to, or {@link Piece#NONE}
 */
@SuppressWarnings("ArrayRecordComponent") // Standings are compared by their cells.
public record Standing(int kind, long label, byte[] values, byte[] least, long[] leads) implements Serializable {}
