/**
 * What a repository such as a file implements, to be indexed and to give positions. Programs that only use
 * repositories need none of it.
 */
@NullMarked
package dev.coax.runtime.spi;

import org.jspecify.annotations.NullMarked;
