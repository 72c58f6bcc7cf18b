/** A few parts of an invoice in OASIS's Universal Business Language, as JAXB classes. The rest is skipped. */
@NullMarked
package dev.coax.sample.ubl;

import org.jspecify.annotations.NullMarked;
