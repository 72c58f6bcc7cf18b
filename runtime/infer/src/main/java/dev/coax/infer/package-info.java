/** Infers counting types from JSON. Start at {@code Inference}. */
@NullMarked
package dev.coax.infer;

import org.jspecify.annotations.NullMarked;
