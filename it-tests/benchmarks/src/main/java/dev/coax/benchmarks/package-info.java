/** Coax beside MapStruct, on the same types and the same data. */
@NullMarked
package dev.coax.benchmarks;

import org.jspecify.annotations.NullMarked;
