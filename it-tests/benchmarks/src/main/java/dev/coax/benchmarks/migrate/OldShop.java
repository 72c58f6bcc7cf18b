package dev.coax.benchmarks.migrate;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.jdbc.Database;
import dev.coax.runtime.ReadRepository;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The shop's source. */
@Connector(
        messages = {
            OldShop.Category.class,
            OldShop.Product.class,
            OldShop.Customer.class,
            OldShop.Order.class,
            OldShop.Line.class,
            OldShop.Wish.class
        })
interface OldShop {
    ReadRepository<Trade.Product> products();

    ReadRepository<Trade.Customer> customers();

    ReadRepository<Trade.Order> orders();

    static OldShop in(Database db) {
        return new OldShopImpl(
                db.table(OldShop_CategoryBinding.INSTANCE),
                db.table(OldShop_ProductBinding.INSTANCE),
                db.table(OldShop_CustomerBinding.INSTANCE),
                db.table(OldShop_OrderBinding.INSTANCE),
                db.table(OldShop_LineBinding.INSTANCE),
                db.table(OldShop_WishBinding.INSTANCE));
    }

    @Row(table = "category")
    @Coerces(to = Trade.Category.class)
    record Category(@Identifier long id, String name) {}

    @Row(table = "product")
    @Coerces(to = Trade.Product.class)
    record Product(
            @Identifier long id,
            @Identifier(Trade.Category.class) long categoryId,
            String sku,
            String title,
            @Field("price") long cents) {}

    @Row(table = "customer")
    @Coerces(to = Trade.Customer.class)
    record Customer(
            @Identifier long id,
            String name,
            String email,
            @Field(format = "dd.MM.yyyy") @Nullable String born,
            String tier,
            @Identifier(Trade.Customer.class) @Nullable Long referrerId) {}

    @Row(table = "orders")
    @Coerces(to = Trade.Order.class)
    record Order(
            @Identifier long id,
            @Identifier(Trade.Customer.class) long customerId,
            @Field(via = "instant") long placed,
            String status) {
        static Instant instant(long seconds) {
            return Instant.ofEpochSecond(seconds);
        }
    }

    @Row(table = "line")
    @Coerces(to = Trade.Line.class)
    record Line(
            @Identifier long id,
            @Identifier(Trade.Order.class) long orderId,
            @Identifier(Trade.Product.class) long productId,
            int quantity,
            @Field("price") long cents) {}

    @Row(table = "wish")
    record Wish(
            @Identifier @Identifier(Trade.Customer.class) long customerId,
            @Identifier @Identifier(Trade.Product.class) long productId) {}
}
