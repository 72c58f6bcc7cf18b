/** A warehouse's linking, as connected components. It is not for users. */
@NullMarked
package dev.coax.spark.link;

import org.jspecify.annotations.NullMarked;
