/** Runs on Apache Spark what Coax runs on one machine, with the same results. */
@NullMarked
package dev.coax.spark;

import org.jspecify.annotations.NullMarked;
