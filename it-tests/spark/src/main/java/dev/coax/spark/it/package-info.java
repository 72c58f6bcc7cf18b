/** A Spark cluster on loopback, for tests and benchmarks. */
@NullMarked
package dev.coax.spark.it;

import org.jspecify.annotations.NullMarked;
