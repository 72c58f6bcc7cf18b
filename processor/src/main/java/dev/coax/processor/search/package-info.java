/** What every part of the search shares: the types and edges in reach, and one attempt at a pair. */
@NullMarked
package dev.coax.processor.search;

import org.jspecify.annotations.NullMarked;
