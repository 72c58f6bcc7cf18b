/** Keeps text from the data harmless where it is shown. */
@NullMarked
package dev.coax.infer.text;

import org.jspecify.annotations.NullMarked;
