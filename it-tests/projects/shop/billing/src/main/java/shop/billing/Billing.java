package shop.billing;

import dev.coax.Connector;
import dev.coax.runtime.IdRepository;
import shop.ontology.Customer;
import shop.ontology.Invoice;

@Connector(messages = {CustomerDto.class, InvoiceDto.class})
interface Billing {
    IdRepository<Customer> customers();

    IdRepository<Invoice> invoices();
}
