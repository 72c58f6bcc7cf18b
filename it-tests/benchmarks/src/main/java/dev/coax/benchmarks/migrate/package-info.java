/** Whole migrations from SQLite to SQLite, beside a JDBC program for each job and Spring Batch with MapStruct. */
@NullMarked
package dev.coax.benchmarks.migrate;

import org.jspecify.annotations.NullMarked;
