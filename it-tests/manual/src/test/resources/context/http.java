import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;
import dev.coax.http.*;

record Customer(String email) {}
record Invoice(long cents) {}

@Coerces(to = Customer.class)
record CustomerDto(@Identifier Long id, String email) {}

@Coerces(to = Invoice.class)
record InvoiceDto(@Identifier Long id, long cents) {}

@Connector(messages = {CustomerDto.class, InvoiceDto.class})
interface Billing {
    ReadRepository<Customer> customers();
    ReadRepository<Invoice> invoices();
}

record IssueDto(@Identifier Long id, String author, int priority) {}
record ShowingDto(String title) {}

String token;
Api api;
Resource<InvoiceDto> invoices;
