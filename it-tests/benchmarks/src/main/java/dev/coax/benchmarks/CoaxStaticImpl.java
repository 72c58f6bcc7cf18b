package dev.coax.benchmarks;

/** Coax, through the static methods that {@code @Coerces} gives. */
public final class CoaxStaticImpl implements Mapping {
    @Override
    public Domain.Order readOrder(Wire.OrderDto order) {
        return Wire_OrderDtoCoercions.toOrder(order);
    }

    @Override
    public Wire.OrderDto writeOrder(Domain.Order order) {
        return Wire_OrderDtoCoercions.fromOrder(order);
    }

    @Override
    public Domain.Payment readPayment(Wire.PaymentDto payment) {
        return Wire_PaymentDtoCoercions.toPayment(payment);
    }

    @Override
    public Wire.PaymentDto writePayment(Domain.Payment payment) {
        return Wire_PaymentDtoCoercions.fromPayment(payment);
    }

    @Override
    public Domain.Tour copyTour(Wire.TourDto tour) {
        return Wire_TourDtoCoercions.toTour(tour);
    }

    @Override
    public Domain.Address copyAddress(Wire.AddressDto address) {
        return Wire_AddressDtoCoercions.toAddress(address);
    }

    @Override
    public Contact copyContact(Contact.Dto contact) {
        return Contact_DtoCoercions.toContact(contact);
    }
}
