/** Repositories of messages over a database's tables and queries. Start at {@link dev.coax.jdbc.Database}. */
@NullMarked
package dev.coax.jdbc;

import org.jspecify.annotations.NullMarked;
