package dev.coax.sample.spark;

import dev.coax.Settle;
import dev.coax.Source;
import dev.coax.Warehouse;
import dev.coax.runtime.ReadRepository;
import dev.coax.warehouse.Merged;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Each customer once, however many accounts they have opened. */
@Warehouse
@Settle(of = Customer.class, by = "longest")
public interface Customers {
    @Source(of = Customer.class)
    ReadRepository<CustomerDto> accounts();

    Merged merged();

    static String longest(List<String> values) {
        return Collections.max(values, Comparator.comparingInt(String::length));
    }
}
