package dev.coax.sample.spark;

import dev.coax.Connector;
import dev.coax.runtime.ReadRepository;

/** Orders, each with its customer. */
@Connector(messages = {CustomerDto.class, OrderDto.class})
public interface Shop {
    ReadRepository<Order> orders();
}
