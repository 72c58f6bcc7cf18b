/** Binds one message to and from JSON: Jackson, made strict. It knows nothing of files, and is not public API. */
@NullMarked
package dev.coax.json.bind;

import org.jspecify.annotations.NullMarked;
