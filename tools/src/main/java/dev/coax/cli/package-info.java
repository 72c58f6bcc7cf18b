/** The commands of {@code coax.jar}. */
@NullMarked
package dev.coax.cli;

import org.jspecify.annotations.NullMarked;
