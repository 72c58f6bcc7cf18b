/** A music shop, apart from any system that keeps it. Objects refer to each other, and have no ids. */
@NullMarked
package dev.coax.sample.ontology;

import org.jspecify.annotations.NullMarked;
