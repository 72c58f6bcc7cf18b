package dev.coax.runtime.connect;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A property of a message to which the writing conversion gives a value.
 *
 * @param value reads it from a message
 */
public record Filled(String name, Function<Object, @Nullable Object> value, boolean isSensitive) {}
