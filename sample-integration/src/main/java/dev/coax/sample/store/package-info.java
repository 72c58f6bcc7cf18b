/** The store's rows, and how they are made from the ontology. The store assigns every id. */
@NullMarked
package dev.coax.sample.store;

import org.jspecify.annotations.NullMarked;
