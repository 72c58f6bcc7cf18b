package dev.coax.benchmarks;

/** The conversions that every contender carries out. */
public interface Mapping {
    /** The contender of this name, as JMH's parameters give it. */
    static Mapping named(String name) {
        try {
            return Class.forName(Mapping.class.getPackageName() + "." + name + "Impl")
                    .asSubclass(Mapping.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("No contender is named " + name, e);
        }
    }

    Domain.Order readOrder(Wire.OrderDto order);

    Wire.OrderDto writeOrder(Domain.Order order);

    Domain.Payment readPayment(Wire.PaymentDto payment);

    Wire.PaymentDto writePayment(Domain.Payment payment);

    Domain.Tour copyTour(Wire.TourDto tour);

    Domain.Address copyAddress(Wire.AddressDto address);

    Contact copyContact(Contact.Dto contact);
}
