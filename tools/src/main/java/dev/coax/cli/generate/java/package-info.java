/** Writes a model of messages as Java source. */
@NullMarked
package dev.coax.cli.generate.java;

import org.jspecify.annotations.NullMarked;
