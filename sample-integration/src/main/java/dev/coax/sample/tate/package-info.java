/** The Tate gallery's list of artists, a CSV file. */
@NullMarked
package dev.coax.sample.tate;

import org.jspecify.annotations.NullMarked;
