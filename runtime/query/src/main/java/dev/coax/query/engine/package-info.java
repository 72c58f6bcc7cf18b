/**
 * What generated mediators call. Not for use in programs: it changes with the processor.
 *
 * <p>A row is an array of slots, which the planner has numbered.
 */
@NullMarked
package dev.coax.query.engine;

import org.jspecify.annotations.NullMarked;
