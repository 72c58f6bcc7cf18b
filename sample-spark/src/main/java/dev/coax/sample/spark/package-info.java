/** A job for {@code spark-submit}. */
@NullMarked
package dev.coax.sample.spark;

import org.jspecify.annotations.NullMarked;
