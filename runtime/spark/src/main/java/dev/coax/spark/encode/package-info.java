/** Users' values as Spark's columns, and as bytes. It is not for users. */
@NullMarked
package dev.coax.spark.encode;

import org.jspecify.annotations.NullMarked;
