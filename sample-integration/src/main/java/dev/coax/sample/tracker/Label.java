package dev.coax.sample.tracker;

import dev.coax.Identifier;

/** Its color is six hexadecimal digits, in lower case. */
public record Label(@Identifier String name, String color, String description) {}
