import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;
import dev.coax.csv.Csv;
import dev.coax.files.*;
import dev.coax.files.Format;
import dev.coax.json.Json;

record Customer(String name) {}
record Invoice(Customer customer) {}

@Coerces(to = Customer.class, from = Customer.class)
@Row
record CustomerRow(@Identifier String id, String name) {}

@Coerces(to = Invoice.class, from = Invoice.class)
record InvoiceDto(@Identifier String id, @Identifier(Customer.class) String customerId) {}

@Connector(messages = {CustomerRow.class, InvoiceDto.class})
interface Billing {
    IdRepository<Invoice> invoices();
}

record Code(String text) {}
record Order(Code code) {}

@Coerces(to = Order.class)
record OrderDto(Code code) {
    OrderDto withCode(Code other) {
        return new OrderDto(other);
    }
}

Format<OrderDto> format;
Path path;
