package dev.coax.benchmarks;

import dev.coax.Coerces;
import dev.coax.benchmarks.Domain.Address;
import dev.coax.benchmarks.Domain.Customer;
import dev.coax.benchmarks.Domain.Line;
import dev.coax.benchmarks.Domain.Order;
import dev.coax.benchmarks.Domain.Payment;
import dev.coax.benchmarks.Domain.Stop;
import dev.coax.benchmarks.Domain.Tour;
import java.util.List;
import org.jspecify.annotations.NullUnmarked;

/** The messages, which hold dates, decimals and UUIDs as text. A tour has none of those and says nothing of null, so it is only copied. */
public final class Wire {
    private Wire() {}

    @Coerces(to = Address.class, from = Address.class)
    public record AddressDto(String street, String city, String zip, String country) {}

    @Coerces(to = Customer.class, from = Customer.class)
    public record CustomerDto(String id, String name, String email, String born) {}

    @Coerces(to = Line.class, from = Line.class)
    public record LineDto(String sku, String title, int quantity, String price) {}

    @Coerces(to = Order.class, from = Order.class)
    public record OrderDto(
            String id,
            String status,
            String placedAt,
            String updatedAt,
            String due,
            String total,
            CustomerDto customer,
            AddressDto address,
            List<LineDto> lines) {}

    @Coerces(to = Payment.class, from = Payment.class)
    public record PaymentDto(String id, String at, String booked, String valueDate, String amount, String payer) {}

    @Coerces(to = Stop.class)
    @NullUnmarked
    public record StopDto(String name, int minutes, long parcels, boolean signed) {}

    @Coerces(to = Tour.class)
    @NullUnmarked
    public record TourDto(String driver, double kilometres, StopDto depot, List<String> tags, List<StopDto> stops) {}
}
