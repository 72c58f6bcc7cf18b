/** CSV files as repositories of messages, read as people and spreadsheets save them. */
@NullMarked
package dev.coax.csv;

import org.jspecify.annotations.NullMarked;
