/** What the other modules of Coax share with this one. It is not for applications. */
@NullMarked
package dev.coax.json.spi;

import org.jspecify.annotations.NullMarked;
