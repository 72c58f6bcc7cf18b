/** What generated converters call. Not for use in programs: it changes with the processor. */
@NullMarked
package dev.coax.runtime.convert;

import org.jspecify.annotations.NullMarked;
