/** Cuts inputs into blocks, counts them on all cores, and finds the place of what is malformed. */
@NullMarked
package dev.coax.infer.scan;

import org.jspecify.annotations.NullMarked;
