/**
 * The built-in conversions between text, numbers and dates, which generated code calls. Not for use in programs: they
 * change with the processor.
 *
 * <p>A function that can fail takes {@code problems} and {@code at} last. It records the problem and returns a
 * placeholder, {@code null} or zero. {@code null} gives {@code null}, or a problem where the result is primitive. No
 * result depends on the JVM's locale or zone.
 */
@NullMarked
package dev.coax.runtime.scalar;

import org.jspecify.annotations.NullMarked;
