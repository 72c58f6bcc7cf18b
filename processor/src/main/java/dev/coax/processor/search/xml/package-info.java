/** Reads the annotations of Jakarta XML Binding as JAXB does, and plans the code for them. */
@NullMarked
package dev.coax.processor.search.xml;

import org.jspecify.annotations.NullMarked;
