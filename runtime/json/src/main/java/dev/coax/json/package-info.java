/** JSON documents, arrays and JSON Lines as formats. Start at {@link dev.coax.json.Json}. */
@NullMarked
package dev.coax.json;

import org.jspecify.annotations.NullMarked;
