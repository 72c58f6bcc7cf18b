/** Database rows to domain objects, beside Jdbi with MapStruct and a bare loop. */
@NullMarked
package dev.coax.benchmarks.jdbc;

import org.jspecify.annotations.NullMarked;
