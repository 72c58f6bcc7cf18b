package dev.coax.xml;

/** What an element gave, and the {@link dev.coax.xml.stax.Place} of its start tag. */
record Placed<T>(T value, long place) {}
