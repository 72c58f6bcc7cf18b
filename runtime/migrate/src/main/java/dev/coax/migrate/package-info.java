/** Migrations and syncs between connectors, with a journal. */
@NullMarked
package dev.coax.migrate;

import org.jspecify.annotations.NullMarked;
