/** Repositories, links and problems: the types that programs use at run time. */
@NullMarked
package dev.coax.runtime;

import org.jspecify.annotations.NullMarked;
