package dev.coax.benchmarks.json;

import dev.coax.benchmarks.Domain;
import dev.coax.benchmarks.MapStructMappingImpl;
import dev.coax.benchmarks.Mapping;
import dev.coax.benchmarks.Samples;
import dev.coax.benchmarks.Wire;
import dev.coax.benchmarks.Wire_OrderDtoCoercions;
import dev.coax.benchmarks.Wire_PaymentDtoCoercions;
import dev.coax.benchmarks.Wire_TourDtoCoercions;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/**
 * A message type, with both contenders' conversions to the domain.
 *
 * @param sample gives what Jackson writes as the next message's JSON
 */
record Shape<M, D>(Class<M> type, Supplier<?> sample, Function<M, D> coax, Function<M, D> mapStruct) {
    static final JsonMapper JACKSON = JsonMapper.builder().build();
    static final Mapping MAPSTRUCT = new MapStructMappingImpl();

    static Shape<?, ?> named(String name) {
        Samples samples = new Samples();
        return switch (name) {
            case "Order" -> order();
            case "Payment" ->
                new Shape<>(
                        Wire.PaymentDto.class,
                        samples::payment,
                        Wire_PaymentDtoCoercions::toPayment,
                        MAPSTRUCT::readPayment);
            case "Tour" ->
                new Shape<>(
                        Wire.TourDto.class, () -> samples.tour(8), Wire_TourDtoCoercions::toTour, MAPSTRUCT::copyTour);
            case "Ticket" ->
                new Shape<>(
                        Tickets.TicketJson.class,
                        new Tickets()::next,
                        Tickets_TicketJsonCoercions::toTicket,
                        new MapStructJsonImpl()::read);
            case "Shipment" ->
                new Shape<>(
                        Shipments.ShipmentJson.class,
                        new Shipments()::next,
                        Shipments_ShipmentJsonCoercions::toShipment,
                        new MapStructJsonImpl()::read);
            default -> throw new IllegalArgumentException("No workload is named " + name);
        };
    }

    static Shape<Wire.OrderDto, Domain.Order> order() {
        Samples samples = new Samples();
        return new Shape<>(
                Wire.OrderDto.class, () -> samples.order(5), Wire_OrderDtoCoercions::toOrder, MAPSTRUCT::readOrder);
    }

    Stream<byte[]> documents() {
        return Stream.generate(sample).map(JACKSON::writeValueAsBytes);
    }

    /** What the peers make of these documents. */
    List<D> expected(List<byte[]> documents) {
        return documents.stream()
                .map(json -> mapStruct.apply(JACKSON.readValue(json, type)))
                .toList();
    }

    static void check(String contender, List<?> results, List<?> expected) {
        if (expected.isEmpty() || !results.equals(expected)) {
            throw new IllegalStateException(contender + " gives another result than Jackson and MapStruct");
        }
    }
}
