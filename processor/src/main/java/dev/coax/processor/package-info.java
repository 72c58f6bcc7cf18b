/** The annotation processor. Each round reads, searches, validates and emits, in the packages of those names. */
@NullMarked
package dev.coax.processor;

import org.jspecify.annotations.NullMarked;
