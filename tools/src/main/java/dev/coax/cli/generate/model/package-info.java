/** Messages as every source describes them, before they are Java. */
@NullMarked
package dev.coax.cli.generate.model;

import org.jspecify.annotations.NullMarked;
