/** Times cold {@code javac} processes on generated models, with Coax and with MapStruct. */
@NullMarked
package dev.coax.benchmarks.compile;

import org.jspecify.annotations.NullMarked;
