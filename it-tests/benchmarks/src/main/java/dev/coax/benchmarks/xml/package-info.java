/** XML to domain objects and back, beside jaxb-runtime with MapStruct. */
@NullUnmarked
package dev.coax.benchmarks.xml;

import org.jspecify.annotations.NullUnmarked;
