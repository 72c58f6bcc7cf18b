/** The route search: for each pair of types, the first rule that applies decides. */
@NullMarked
package dev.coax.processor.search;

import org.jspecify.annotations.NullMarked;
