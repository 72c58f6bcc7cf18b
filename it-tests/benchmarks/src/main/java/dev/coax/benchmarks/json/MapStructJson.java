package dev.coax.benchmarks.json;

import org.mapstruct.Mapper;

/** MapStruct's conversions of the shapes that only JSON has. */
@Mapper
public interface MapStructJson {
    Tickets.Ticket read(Tickets.TicketJson ticket);

    Shipments.Shipment read(Shipments.ShipmentJson shipment);
}
