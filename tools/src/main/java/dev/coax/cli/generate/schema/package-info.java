/** Turns JSON Schema and OpenAPI documents into messages. */
@NullMarked
package dev.coax.cli.generate.schema;

import org.jspecify.annotations.NullMarked;
