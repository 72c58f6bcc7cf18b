/** Each feature, through the interfaces that users call, at a small size, the usual size and ten times that. */
@NullMarked
package dev.coax.benchmarks.scale;

import org.jspecify.annotations.NullMarked;
