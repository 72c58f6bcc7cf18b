/**
 * What generated row bindings implement and call. A program only passes a {@code RowBinding} on; the rest changes with
 * the processor.
 */
@NullMarked
package dev.coax.runtime.row;

import org.jspecify.annotations.NullMarked;
