/** Derives a first ontology, and its connector, from messages. */
@NullMarked
package dev.coax.cli.generate.ontology;

import org.jspecify.annotations.NullMarked;
