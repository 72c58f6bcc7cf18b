/** Finds the messages of CSV files and of databases. */
@NullMarked
package dev.coax.cli.generate.tables;

import org.jspecify.annotations.NullMarked;
