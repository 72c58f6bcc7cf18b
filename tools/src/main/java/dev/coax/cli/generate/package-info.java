/** The command that writes messages, and what its sources share. */
@NullMarked
package dev.coax.cli.generate;

import org.jspecify.annotations.NullMarked;
