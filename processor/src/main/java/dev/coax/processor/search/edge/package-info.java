/** Declared edges: where they are found, and the shortest chains of them. */
@NullMarked
package dev.coax.processor.search.edge;

import org.jspecify.annotations.NullMarked;
