/** Chinook's rows, and how they read as the ontology. A column that the store has no place for is marked {@code ignore}, and is text, so that its value cannot stop a migration. */
@NullMarked
package dev.coax.sample.chinook;

import org.jspecify.annotations.NullMarked;
