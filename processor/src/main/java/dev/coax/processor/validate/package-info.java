/** Checks annotations and finished plans, and turns what is wrong into diagnostics. */
@NullMarked
package dev.coax.processor.validate;

import org.jspecify.annotations.NullMarked;
