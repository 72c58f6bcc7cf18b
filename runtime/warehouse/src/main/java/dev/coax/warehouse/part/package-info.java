/** What travels between machines when a warehouse is linked in parts. It is for {@code coax-spark} alone. */
@NullMarked
package dev.coax.warehouse.part;

import org.jspecify.annotations.NullMarked;
