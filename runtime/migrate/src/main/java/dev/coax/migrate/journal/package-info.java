/** What a migration has done, and how that is stored. Nothing here is public API. */
@NullMarked
package dev.coax.migrate.journal;

import org.jspecify.annotations.NullMarked;
