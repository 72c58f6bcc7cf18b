/** The table of built-in conversions between JDK scalars. */
@NullMarked
package dev.coax.processor.search.scalar;

import org.jspecify.annotations.NullMarked;
