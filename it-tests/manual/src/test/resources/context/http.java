import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;
import dev.coax.http.*;

record Customer(String name) {}
record Invoice(Customer customer) {}

@Coerces(to = Customer.class, from = Customer.class)
record CustomerDto(@Identifier String id, String name) {}

@Coerces(to = Invoice.class, from = Invoice.class)
record InvoiceDto(@Identifier String id, @Identifier(Customer.class) String customerId) {}

@Connector(messages = {CustomerDto.class, InvoiceDto.class})
interface Billing {
    IdRepository<Invoice> invoices();
}

record IssueDto(@Identifier Long id, String author, int priority) {}
record ShowingDto(String title) {}

String token;
Api api;
Resource<InvoiceDto> invoices;
