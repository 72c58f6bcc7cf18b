package dev.coax.benchmarks.jdbc;

import dev.coax.benchmarks.csv.Sales;
import java.math.BigDecimal;
import org.mapstruct.Mapper;

/** From Jdbi's message to the domain. */
@Mapper
public interface MapStructResults {
    /** Jdbi cannot read SQLite's ISO dates, so MapStruct does. */
    record Result(
            long number,
            String customer,
            String product,
            int quantity,
            BigDecimal price,
            String day,
            Sales.Status status,
            boolean gift) {}

    Sales.Sale toSale(Result result);
}
