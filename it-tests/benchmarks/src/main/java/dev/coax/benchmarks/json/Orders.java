package dev.coax.benchmarks.json;

import dev.coax.Connector;
import dev.coax.benchmarks.Domain;
import dev.coax.benchmarks.Wire;
import dev.coax.runtime.ReadRepository;

/** A connector over a file of orders. */
@Connector(messages = Wire.OrderDto.class)
public interface Orders {
    ReadRepository<Domain.Order> orders();
}
