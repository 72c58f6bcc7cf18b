/** Converting, links and record linking on a cluster. */
@NullMarked
package dev.coax.benchmarks.spark;

import org.jspecify.annotations.NullMarked;
