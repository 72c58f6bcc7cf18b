/** Writes validated plans as Java. No other phase imports JavaPoet. */
@NullMarked
package dev.coax.processor.emit;

import org.jspecify.annotations.NullMarked;
