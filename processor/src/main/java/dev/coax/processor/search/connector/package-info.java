/** Plans connectors: which message stands for which type, and how the links between them are followed. */
@NullMarked
package dev.coax.processor.search.connector;

import org.jspecify.annotations.NullMarked;
