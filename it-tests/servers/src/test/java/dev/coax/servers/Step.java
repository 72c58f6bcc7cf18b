package dev.coax.servers;

/** A kind of point in a migration's work. There is one before each such call, and one after it. */
enum Step {
    STATEMENT,
    COMMIT,
    REQUEST
}
