package dev.coax.benchmarks.xml;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.XmlMessages;
import dev.coax.benchmarks.Domain;
import dev.coax.benchmarks.Samples;
import dev.coax.benchmarks.Wire_OrderDtoCoercions;
import dev.coax.runtime.ReadRepository;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** Orders as elements with no namespace, whose dates, decimals and ids are text. */
@XmlMessages(Orders.Order.class)
public final class Orders {
    private Orders() {}

    @XmlRootElement
    @Coerces(to = Domain.Order.class, from = Domain.Order.class)
    public static class Order {
        public String id;
        public String status;
        public String placedAt;
        public String updatedAt;
        public String due;
        public String total;
        public Customer customer;
        public Address address;

        @XmlElementWrapper
        @XmlElement(name = "line")
        public List<Line> lines;
    }

    public static class Customer {
        public String id;
        public String name;
        public String email;
        public String born;
    }

    public static class Address {
        public String street;
        public String city;
        public String zip;
        public String country;
    }

    public static class Line {
        public String sku;
        public String title;
        public int quantity;
        public String price;
    }

    /** The whole file, for JAXB. */
    @XmlRootElement(name = "items")
    public static class All {
        public List<Order> order;
    }

    @Connector(messages = Order.class)
    interface Shop {
        ReadRepository<Domain.Order> orders();
    }

    static Shape<Order, Domain.Order, All> shape() {
        MapStructElements peer = new MapStructElementsImpl();
        return new Shape<>(
                OrdersXml.ORDER,
                new Shape.Mapper<>(Orders_OrderCoercions::toOrder, Orders_OrderCoercions::fromOrder),
                new Shape.Mapper<>(peer::toDomain, peer::toMessage),
                new Shape.Whole<>(All.class, all -> all.order, orders -> {
                    All all = new All();
                    all.order = orders;
                    return all;
                }));
    }

    static List<Domain.Order> samples(int count) {
        Samples samples = new Samples();
        return samples.many(count, () -> Wire_OrderDtoCoercions.toOrder(samples.order(5)));
    }
}
