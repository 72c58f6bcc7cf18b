/** Carries records from a source to a target. Nothing here is public API. */
@NullMarked
package dev.coax.migrate.engine;

import org.jspecify.annotations.NullMarked;
