import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;
import org.jspecify.annotations.Nullable;

record Customer(String name) {}
record Invoice(Customer customer) {}

@Coerces(to = Customer.class, from = Customer.class)
record CustomerDto(@Identifier String id, String name) {}

@Coerces(to = Invoice.class, from = Invoice.class)
record InvoiceDto(@Identifier String id, @Identifier(Customer.class) String customerId) {}

record Line(int count) {}
record Item(String name) {}

@Coerces(to = Item.class, from = Item.class)
record ItemDto(@Identifier Long id, String name) {}

@Coerces(to = Order.class, from = Order.class)
record OrderDto(@Identifier String id) {}

@Connector(messages = {OrderDto.class, LineDto.class, ItemDto.class, Wish.class})
interface Orders {
    IdRepository<Order> orders();
}

record Label(String name) {}
record Milestone(String title) {}
record Issue(String title, List<Label> labels, Milestone milestone) {}

@Coerces(to = Label.class, from = Label.class)
record LabelDto(@Identifier Long id, String name) {}

IdRepository<CustomerDto> customerMessages;
IdRepository<InvoiceDto> invoiceMessages;
List<Invoice> invoices;
Billing source;
Billing target;
