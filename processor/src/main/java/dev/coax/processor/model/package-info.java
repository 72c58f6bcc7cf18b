/** The user's types and annotations as plain data, with nothing of the compiler's in them. */
@NullMarked
package dev.coax.processor.model;

import org.jspecify.annotations.NullMarked;
