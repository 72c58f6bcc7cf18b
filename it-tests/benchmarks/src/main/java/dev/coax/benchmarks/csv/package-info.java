/** CSV to domain objects and back, beside Jackson and univocity with MapStruct. */
@NullMarked
package dev.coax.benchmarks.csv;

import org.jspecify.annotations.NullMarked;
