/** What generated row bindings implement and call. */
@NullMarked
package dev.coax.jdbc.binding;

import org.jspecify.annotations.NullMarked;
