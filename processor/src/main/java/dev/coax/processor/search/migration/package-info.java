/** Plans the methods of a {@code @Migrations} interface from the plans of their connectors. */
@NullMarked
package dev.coax.processor.search.migration;

import org.jspecify.annotations.NullMarked;
