/** An issue tracker, apart from any system that keeps it. Its natural keys find a record whose reply was lost. */
@NullMarked
package dev.coax.sample.tracker;

import org.jspecify.annotations.NullMarked;
