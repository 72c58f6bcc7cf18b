package dev.coax.benchmarks.migrate;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.jdbc.Database;
import dev.coax.runtime.WriteRepository;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The shop's target. */
@Connector(
        messages = {
            NewShop.Item.class,
            NewShop.Client.class,
            NewShop.Sale.class,
            NewShop.SaleLine.class,
            NewShop.Favourite.class
        })
interface NewShop {
    WriteRepository<Trade.Product> products();

    WriteRepository<Trade.Customer> customers();

    WriteRepository<Trade.Order> orders();

    static NewShop in(Database db) {
        return new NewShopImpl(
                db.table(NewShop_ItemBinding.INSTANCE),
                db.table(NewShop_ClientBinding.INSTANCE),
                db.table(NewShop_SaleBinding.INSTANCE),
                db.table(NewShop_SaleLineBinding.INSTANCE),
                db.table(NewShop_FavouriteBinding.INSTANCE));
    }

    @Row(table = "item")
    @Coerces(from = Trade.Product.class)
    record Item(@Identifier @Nullable Long id, String categoryName, String sku, String title, BigDecimal price) {}

    @Row(table = "client")
    @Coerces(from = Trade.Customer.class)
    record Client(
            @Identifier @Nullable Long id,
            String name,
            String email,
            @Nullable LocalDate born,
            Trade.Tier tier,
            @Identifier(Trade.Customer.class) @Nullable Long referrerId) {}

    @Row(table = "sale")
    @Coerces(from = Trade.Order.class)
    record Sale(
            @Identifier @Nullable Long id,
            @Identifier(Trade.Customer.class) long customerId,
            Instant placed,
            Trade.Status status) {}

    @Row(table = "sale_line")
    @Coerces(from = Trade.Line.class)
    record SaleLine(
            @Identifier @Nullable Long id,
            @Identifier(Trade.Order.class) long orderId,
            @Identifier(Trade.Product.class) long productId,
            int quantity,
            BigDecimal price) {}

    @Row(table = "favourite")
    record Favourite(
            @Identifier @Identifier(Trade.Customer.class) long customerId,
            @Identifier @Identifier(Trade.Product.class) long productId) {}
}
