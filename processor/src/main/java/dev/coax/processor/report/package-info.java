/** Describes plans as a page and as JSON. Nothing here is loaded unless a report is asked for. */
@NullMarked
package dev.coax.processor.report;

import org.jspecify.annotations.NullMarked;
