/** Brings items together by key, over RDDs. It is not for users. */
@NullMarked
package dev.coax.spark.shuffle;

import org.jspecify.annotations.NullMarked;
