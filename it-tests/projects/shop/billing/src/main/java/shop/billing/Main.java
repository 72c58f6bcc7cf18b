package shop.billing;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.InMemoryRepository;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import shop.ontology.Address;
import shop.ontology.Contact;
import shop.ontology.Customer;
import shop.ontology.Invoice;
import shop.ontology.Money;
import shop.ontology.Payment;
import shop.ontology.Tier;

public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        InMemoryRepository<CustomerDto> customers = InMemoryRepository.generatingIds((id, c) -> new CustomerDto(
                id, c.fullName(), c.email(), c.tier(), c.addressStreet(), c.addressCity(), c.scores()));
        InMemoryRepository<InvoiceDto> invoices = InMemoryRepository.generatingIds(
                (id, i) -> new InvoiceDto(id, i.customerId(), i.cents(), i.issued(), i.payment()));
        Address address = new ImportsImpl().addresses(List.of(new Contact("1 Quay", null))).get(0);
        Customer ada = new Customer("Ada", null, Tier.GOLD, address, List.of(7));
        Money total = new Money(new BigDecimal("12.50"));

        new BillingImpl(customers, invoices)
                .invoices()
                .push(List.of(new Invoice(ada, total, LocalDate.of(2024, 2, 29), new Payment.Card("4242", null))));

        System.out.println(customers.all().get(0));
        System.out.println(invoices.all().get(0));
        try (Stream<Invoice> pulled = new BillingImpl(customers, invoices).invoices().pull()) {
            pulled.forEach(invoice -> System.out.println(invoice.customer().name() + " " + invoice.total()));
        }
        System.out.println(RefundRowBinding.INSTANCE.layout().table());
        try {
            CustomerDtoCoercions.toCustomer(new CustomerDto("2", null, null, "gold", "2 Quay", null, List.of()));
        } catch (CoercionException e) {
            System.out.println(e.problems().get(0).path() + " is required");
        }
    }
}
