/** What the API's own classes share with the engines behind them. Not for use in programs. */
@NullMarked
package dev.coax.runtime.base;

import org.jspecify.annotations.NullMarked;
