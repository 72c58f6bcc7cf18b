/** What a format implements. Programs that only use formats need none of it. */
@NullMarked
package dev.coax.files.spi;

import org.jspecify.annotations.NullMarked;
