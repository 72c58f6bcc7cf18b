import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;
import dev.coax.jdbc.Database;
import dev.coax.warehouse.Merged;
import dev.coax.warehouse.Target;

record CrmRow(long number, String name, String city) {}
record CurrencyRow(@Identifier long id, String code, String name) {}
record HoldingRow(long number, long clientNumber, @Identifier(Currency.class) long currencyId, String currencyCode, BigDecimal amount) {}

ReadRepository<CrmRow> crm;
ReadRepository<CurrencyRow> currencies;
ReadRepository<HoldingRow> holdings;
Database database;
