/** Tables of ids outside the heap. Nothing here is public API. */
@NullMarked
package dev.coax.migrate.table;

import org.jspecify.annotations.NullMarked;
