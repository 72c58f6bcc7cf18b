package dev.coax.frameworks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.frameworks.Shop.ItemDto;
import dev.coax.frameworks.Shop.ReceiptDto;
import dev.coax.frameworks.Shop.Sale;
import dev.coax.frameworks.Shop.SaleDto;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.PersistenceConfiguration;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Entities with two-way links, stored by Hibernate. */
class JpaTest {
    private final Shop shop = new ShopImpl();

    @Test
    void aSaleIsStoredUpdatedAndReadBackThroughAProxy() {
        var first = new SaleDto("Ada", List.of(new ItemDto("a", 1), new ItemDto("b", 2)), new ReceiptDto("r", "paid"));
        var second = new SaleDto("Bo", List.of(new ItemDto("c", 3)), new ReceiptDto("r", "refunded"));
        try (EntityManagerFactory database = new PersistenceConfiguration("shop")
                .managedClass(Sale.class)
                .managedClass(Shop.Item.class)
                .managedClass(Shop.Receipt.class)
                .property(PersistenceConfiguration.JDBC_URL, "jdbc:h2:mem:shop")
                .property(PersistenceConfiguration.SCHEMAGEN_DATABASE_ACTION, "create")
                .createEntityManagerFactory()) {
            Sale sale = shop.sale(first);
            Supplier<SaleDto> stored =
                    () -> database.callInTransaction(work -> shop.dto(work.getReference(Sale.class, sale.getId())));

            database.runInTransaction(work -> work.persist(sale));
            assertThat(stored.get()).isEqualTo(first);

            database.runInTransaction(work -> shop.update(second, work.find(Sale.class, sale.getId())));
            assertThat(stored.get()).isEqualTo(second);
            long items = database.callInTransaction(work ->
                    work.createQuery("select count(*) from Item", Long.class).getSingleResult());
            assertThat(items).isEqualTo(1);
        }
    }
}
