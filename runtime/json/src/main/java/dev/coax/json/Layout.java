package dev.coax.json;

/** How messages stand in a file. */
enum Layout {
    DOCUMENT,
    ARRAY,
    LINES
}
