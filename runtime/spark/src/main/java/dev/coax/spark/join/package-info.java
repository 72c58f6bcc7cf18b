/** A connector's pull, as joins. It is not for users. */
@NullMarked
package dev.coax.spark.join;

import org.jspecify.annotations.NullMarked;
