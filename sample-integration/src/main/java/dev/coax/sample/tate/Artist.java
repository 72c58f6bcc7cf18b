package dev.coax.sample.tate;

import org.jspecify.annotations.Nullable;

/** An artist, with the year of birth if that is known. */
public record Artist(long id, String name, @Nullable Integer born) {}
