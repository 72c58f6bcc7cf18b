/** Files, folders and streams as repositories of messages. */
@NullMarked
package dev.coax.files;

import org.jspecify.annotations.NullMarked;
