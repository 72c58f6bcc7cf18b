/** Plans a mediator: takes each query through checking and planning. */
@NullMarked
package dev.coax.processor.search.mediator;

import org.jspecify.annotations.NullMarked;
