/** The commands: they open the systems, run the migrations and report. */
@NullMarked
package dev.coax.sample.cli;

import org.jspecify.annotations.NullMarked;
