package dev.coax.benchmarks.xml;

import dev.coax.benchmarks.Domain;
import dev.coax.benchmarks.MapStructHelp;
import org.mapstruct.Mapper;

/** The peer's conversions, with the same help that it has for JSON. */
@Mapper
interface MapStructElements extends MapStructHelp {
    Domain.Order toDomain(Orders.Order order);

    Orders.Order toMessage(Domain.Order order);

    Statements.Statement toDomain(Statements.StatementType statement);

    Statements.StatementType toMessage(Statements.Statement statement);

    Books.Book toDomain(Books.Message book);

    Books.Message toMessage(Books.Book book);
}
