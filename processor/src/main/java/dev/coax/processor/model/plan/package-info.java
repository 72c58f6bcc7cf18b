/** What the search finds: routes between types, as immutable data for validation and emission. */
@NullMarked
package dev.coax.processor.model.plan;

import org.jspecify.annotations.NullMarked;
