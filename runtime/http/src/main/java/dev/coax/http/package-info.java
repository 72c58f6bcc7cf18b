/** Repositories of messages over REST APIs. Start at {@link dev.coax.http.Api}. */
@NullMarked
package dev.coax.http;

import org.jspecify.annotations.NullMarked;
