/** Events from Aalto and to it, within limits. It knows nothing of message types. */
@NullMarked
package dev.coax.xml.stax;

import org.jspecify.annotations.NullMarked;
