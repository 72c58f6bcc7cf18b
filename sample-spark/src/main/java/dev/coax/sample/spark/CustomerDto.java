package dev.coax.sample.spark;

import dev.coax.Coerces;
import dev.coax.Identifier;
import org.jspecify.annotations.Nullable;

/** A line of {@code customers.jsonl}. */
@Coerces(to = Customer.class)
public record CustomerDto(
        @Identifier long id,
        String name,
        String email,
        @Nullable String phone) {}
