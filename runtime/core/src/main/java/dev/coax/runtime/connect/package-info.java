/** The engine that generated connectors call. Not for use in programs: it changes with the processor. */
@NullMarked
package dev.coax.runtime.connect;

import org.jspecify.annotations.NullMarked;
