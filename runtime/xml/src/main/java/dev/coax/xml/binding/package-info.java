/** What generated XML bindings call. Not for use in programs: it changes with the processor. */
@NullMarked
package dev.coax.xml.binding;

import org.jspecify.annotations.NullMarked;
