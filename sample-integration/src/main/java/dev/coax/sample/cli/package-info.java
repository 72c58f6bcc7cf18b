/** The command: it opens the databases, runs the transfer and reports. */
@NullMarked
package dev.coax.sample.cli;

import org.jspecify.annotations.NullMarked;
