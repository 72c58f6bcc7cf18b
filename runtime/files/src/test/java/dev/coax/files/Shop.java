package dev.coax.files;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.runtime.IdRepository;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Customers, and orders whose items name their order. */
@Connector(messages = {Shop.CustomerLine.class, Shop.OrderLine.class, Shop.ItemLine.class})
interface Shop {
    IdRepository<Customer> customers();

    IdRepository<Order> orders();

    record Customer(String name) {}

    record Order(Customer customer, LocalDate placed, List<Item> items) {}

    record Item(String title) {}

    @Coerces(to = Customer.class, from = Customer.class)
    record CustomerLine(@Identifier @Nullable Long id, String name) {}

    @Coerces(to = Order.class, from = Order.class)
    record OrderLine(
            @Identifier @Nullable String id,
            @Identifier(Customer.class) Long customerId,
            String placed) {}

    @Coerces(to = Item.class, from = Item.class)
    record ItemLine(@Identifier(Order.class) String orderId, String title) {}

    static Lines<CustomerLine> customerLines() {
        return new Lines<>(
                CustomerLine.class,
                v -> new CustomerLine(v[0] == null ? null : Long.valueOf(v[0]), v[1]),
                m -> Arrays.asList(m.id(), m.name()));
    }

    static Lines<OrderLine> orderLines() {
        return new Lines<>(
                OrderLine.class,
                v -> new OrderLine(v[0], Long.valueOf(v[1]), v[2]),
                m -> Arrays.asList(m.id(), m.customerId(), m.placed()));
    }

    static Lines<ItemLine> itemLines() {
        return new Lines<>(ItemLine.class, v -> new ItemLine(v[0], v[1]), m -> Arrays.asList(m.orderId(), m.title()));
    }

    static Shop in(Folder folder) {
        return new ShopImpl(
                folder.file("customers", customerLines()),
                folder.file("orders", orderLines()),
                folder.file("items.gz", itemLines()));
    }
}
