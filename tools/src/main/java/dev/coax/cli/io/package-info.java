/** What the commands share: their inputs, the standard streams, and failures. */
@NullMarked
package dev.coax.cli.io;

import org.jspecify.annotations.NullMarked;
