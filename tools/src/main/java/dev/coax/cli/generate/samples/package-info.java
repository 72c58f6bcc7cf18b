/** Finds the messages of JSON samples. */
@NullMarked
package dev.coax.cli.generate.samples;

import org.jspecify.annotations.NullMarked;
