package dev.coax.benchmarks.xml;

import dev.coax.benchmarks.Domain;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import org.mapstruct.Mapper;

/** The peer's conversions, with the same help that it has for JSON. */
@Mapper
interface MapStructElements {
    Domain.Order toDomain(Orders.Order order);

    Orders.Order toMessage(Domain.Order order);

    Statements.Statement toDomain(Statements.StatementType statement);

    Statements.StatementType toMessage(Statements.Statement statement);

    Books.Book toDomain(Books.Message book);

    Books.Message toMessage(Books.Book book);

    default OffsetDateTime parse(String text) {
        return OffsetDateTime.parse(text);
    }

    default String print(OffsetDateTime time) {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time);
    }

    default String print(LocalDate date) {
        return date.toString();
    }
}
