/** Times inference beside its peers and its floor. */
@NullMarked
package dev.coax.benchmarks.infer;

import org.jspecify.annotations.NullMarked;
