/** XML documents, and streams of elements, as formats. */
@NullMarked
package dev.coax.xml;

import org.jspecify.annotations.NullMarked;
