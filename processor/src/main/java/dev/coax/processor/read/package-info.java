/** Reads the compiler's elements into the model. No later phase sees an element. */
@NullMarked
package dev.coax.processor.read;

import org.jspecify.annotations.NullMarked;
