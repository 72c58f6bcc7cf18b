/** JSON to and from domain objects, beside Jackson and fastjson2 with MapStruct. */
@NullMarked
package dev.coax.benchmarks.json;

import org.jspecify.annotations.NullMarked;
