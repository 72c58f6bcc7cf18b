/** Conversion by structure: which of the source's values each property of the target gets. */
@NullMarked
package dev.coax.processor.search.structure;

import org.jspecify.annotations.NullMarked;
