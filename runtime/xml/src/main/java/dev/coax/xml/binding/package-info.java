/** What generated XML bindings call. Programs need none of it. */
@NullMarked
package dev.coax.xml.binding;

import org.jspecify.annotations.NullMarked;
