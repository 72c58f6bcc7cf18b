/** Reads the compiler's elements into the model. No other phase sees {@code javax.lang.model}. */
@NullMarked
package dev.coax.processor.read;

import org.jspecify.annotations.NullMarked;
