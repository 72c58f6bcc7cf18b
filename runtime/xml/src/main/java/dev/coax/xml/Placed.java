package dev.coax.xml;

/** A message, and the {@link dev.coax.xml.stax.Place} of its start tag. */
record Placed<T>(T message, long place) {}
