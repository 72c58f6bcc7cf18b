/** What generated row bindings implement and call. */
@NullMarked
package dev.coax.runtime.row;

import org.jspecify.annotations.NullMarked;
