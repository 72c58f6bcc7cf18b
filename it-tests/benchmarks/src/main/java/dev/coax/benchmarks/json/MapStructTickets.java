package dev.coax.benchmarks.json;

import org.mapstruct.Mapper;

/** MapStruct's conversion of a ticket. */
@Mapper
public interface MapStructTickets {
    Tickets.Ticket read(Tickets.TicketJson ticket);
}
