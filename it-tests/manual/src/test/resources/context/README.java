import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;
import dev.coax.migrate.*;

@Connector(messages = {CustomerDto.class, InvoiceDto.class})
interface Shop {
    ReadRepository<Invoice> invoices();
}

CustomerDto dto;
IdRepository<CustomerDto> customerMessages;
IdRepository<InvoiceDto> invoiceMessages;
List<Invoice> invoices;
Shop shop;
Billing billing;
