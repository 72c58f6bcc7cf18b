/** What the checking and the planning of queries share: the sources, the flows asked for, and refusals. */
@NullMarked
package dev.coax.processor.search.query;

import org.jspecify.annotations.NullMarked;
