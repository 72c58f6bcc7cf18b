package dev.coax.warehouse.part;

import java.io.Serializable;

/** One packed problem of a message, which halts the landing or has the message rejected. */
@SuppressWarnings("ArrayRecordComponent") // Faults are never compared.
public record Fault(long message, int source, String place, byte[] problem) implements Serializable {}
