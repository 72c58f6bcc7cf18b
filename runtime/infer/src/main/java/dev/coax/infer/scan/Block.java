package dev.coax.infer.scan;

/** Whole top-level values of one input, in a thread's own buffer. */
@SuppressWarnings("ArrayRecordComponent") // Blocks are never compared.
record Block(Origin source, int number, byte[] bytes, int from, int to) {}
