package dev.coax.sample.spark;

import dev.coax.Identifier;
import org.jspecify.annotations.Nullable;

/** Two records are one customer if they share an email address, in any case, or a phone number. */
public record Customer(
        String name,
        @Identifier(via = "lower") String email,
        @Identifier @Nullable String phone) {}
