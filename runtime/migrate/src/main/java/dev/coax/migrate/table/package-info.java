/** Tables of ids, which spill from the heap to files. Nothing here is public API. */
@NullMarked
package dev.coax.migrate.table;

import org.jspecify.annotations.NullMarked;
