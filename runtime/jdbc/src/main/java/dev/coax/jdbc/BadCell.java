package dev.coax.jdbc;

/** Stands for a cell that has no exact Java value. It becomes a problem when a binding asks for it. */
record BadCell(String reason) {}
