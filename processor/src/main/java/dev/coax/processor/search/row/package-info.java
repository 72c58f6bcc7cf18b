/** Plans the binding of a message to a row. Every conversion comes from the route search. */
@NullMarked
package dev.coax.processor.search.row;

import org.jspecify.annotations.NullMarked;
