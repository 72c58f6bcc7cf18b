package dev.coax.processor.model.plan;

import dev.coax.processor.model.shape.Property;
import org.jspecify.annotations.Nullable;

/**
 * A property of a message to which the writing conversion gives a value.
 *
 * @param getter null if the connector cannot read the property, so that the whole message must stand for it
 */
public record Filled(String name, @Nullable Property getter, boolean isSensitive) {}
