package dev.coax.benchmarks;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.Blackhole;

/** One conversion on one shape of message. */
@SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
public enum Workload {
    READ_PAYMENT(Samples::payment, (m, in) -> m.readPayment((Wire.PaymentDto) in)),
    WRITE_PAYMENT(READ_PAYMENT, (m, in) -> m.writePayment((Domain.Payment) in)),
    READ_ORDER(samples -> samples.order(5), (m, in) -> m.readOrder((Wire.OrderDto) in)),
    WRITE_ORDER(READ_ORDER, (m, in) -> m.writeOrder((Domain.Order) in)),
    READ_LONG_ORDER(samples -> samples.order(200), READ_ORDER.conversion),
    WRITE_LONG_ORDER(READ_LONG_ORDER, WRITE_ORDER.conversion),
    COPY_BEAN(Samples::contact, (m, in) -> m.copyContact((Contact.Dto) in)),
    COPY_NON_NULL(Samples::address, (m, in) -> m.copyAddress((Wire.AddressDto) in)),
    COPY_TOUR(samples -> samples.tour(5), (m, in) -> m.copyTour((Wire.TourDto) in)),
    COPY_LONG_TOUR(samples -> samples.tour(200), COPY_TOUR.conversion);

    /** How many different messages each measurement goes through. */
    static final int BATCH = 256;

    private final Function<Samples, Object> message;
    private final @Nullable Workload reading;
    private final BiFunction<Mapping, Object, Object> conversion;

    Workload(Function<Samples, Object> message, BiFunction<Mapping, Object, Object> conversion) {
        this.message = message;
        this.reading = null;
        this.conversion = conversion;
    }

    /** A workload that writes what another reads. */
    Workload(Workload reading, BiFunction<Mapping, Object, Object> conversion) {
        this.message = reading.message;
        this.reading = reading;
        this.conversion = conversion;
    }

    List<Object> messages() {
        Samples samples = new Samples();
        return samples.many(BATCH, () -> message.apply(samples));
    }

    /** What the conversion starts from: the messages or, for writing, new objects that were read from them. */
    Object[] inputs(List<Object> messages) {
        // The quickest reader leaves the most of each iteration to what is measured.
        Mapping reader = new CoaxGoalsImpl();
        return messages.stream()
                .map(one -> reading == null ? one : reading.conversion.apply(reader, one))
                .toArray();
    }

    void run(Mapping mapping, Object[] inputs, Blackhole results) {
        for (Object input : inputs) {
            results.consume(conversion.apply(mapping, input));
        }
    }

    /** Throws unless the contender gives what MapStruct gives, for every message. */
    void check(Mapping contender) {
        Mapping reference = new MapStructMappingImpl();
        for (Object input : inputs(messages())) {
            // Text tells 1.0 from 1.00, and compares beans too.
            String expected = conversion.apply(reference, input).toString();
            String actual = conversion.apply(contender, input).toString();
            if (!expected.equals(actual)) {
                throw new IllegalStateException(this + " gave " + actual + " for " + expected);
            }
        }
    }
}
