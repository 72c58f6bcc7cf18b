/** Counts values into a mutable tree, and keeps that tree within its limits. */
@NullMarked
package dev.coax.infer.count;

import org.jspecify.annotations.NullMarked;
