package dev.coax.sample.spark;

import dev.coax.Coerces;
import dev.coax.Identifier;

/** A line of {@code orders.jsonl}. */
@Coerces(to = Order.class)
public record OrderDto(
        @Identifier long id, @Identifier(Customer.class) long customerId, String placed, String total) {}
