/** The route search: for each pair of types, the first rule that applies decides. */
@NullMarked
package dev.coax.processor.search.rule;

import org.jspecify.annotations.NullMarked;
