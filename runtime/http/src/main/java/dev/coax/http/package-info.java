/** Message-level repositories over REST APIs. */
@NullMarked
package dev.coax.http;

import org.jspecify.annotations.NullMarked;
