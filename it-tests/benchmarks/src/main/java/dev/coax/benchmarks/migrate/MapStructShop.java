package dev.coax.benchmarks.migrate;

import static dev.coax.benchmarks.migrate.Sqlite.text;
import static dev.coax.benchmarks.migrate.Steps.cells;

import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.mapstruct.Mapper;
import org.mapstruct.Mapping;
import org.springframework.batch.core.step.Step;

/** The shop in Spring Batch and MapStruct, straight from row to row, with the id maps of {@link ShopProgram}. */
@Mapper
abstract class MapStructShop {
    final LongObjectHashMap<String> categories = new LongObjectHashMap<>();
    final LongLongHashMap products = new LongLongHashMap();
    final LongLongHashMap customers = new LongLongHashMap();
    final LongLongHashMap orders = new LongLongHashMap();

    @Mapping(target = "id", expression = "java(number(products, row.id()))")
    @Mapping(target = "categoryName", expression = "java(categories.get(row.categoryId()))")
    @Mapping(target = "price", source = "cents")
    abstract NewShop.Item item(OldShop.Product row);

    @Mapping(target = "id", expression = "java(number(customers, row.id()))")
    @Mapping(target = "born", dateFormat = "dd.MM.yyyy")
    @Mapping(
            target = "referrerId",
            expression = "java(row.referrerId() == null ? null : customers.get(row.referrerId()))")
    abstract NewShop.Client client(OldShop.Customer row);

    @Mapping(target = "id", expression = "java(number(orders, row.id()))")
    @Mapping(target = "customerId", expression = "java(customers.get(row.customerId()))")
    abstract NewShop.Sale sale(OldShop.Order row);

    @Mapping(target = "id", ignore = true)
    @Mapping(target = "orderId", expression = "java(orders.get(row.orderId()))")
    @Mapping(target = "productId", expression = "java(products.get(row.productId()))")
    @Mapping(target = "price", source = "cents")
    abstract NewShop.SaleLine line(OldShop.Line row);

    @Mapping(target = "customerId", expression = "java(customers.get(row.customerId()))")
    @Mapping(target = "productId", expression = "java(products.get(row.productId()))")
    abstract NewShop.Favourite favourite(OldShop.Wish row);

    static long number(LongLongHashMap ids, long old) {
        long id = ids.size() + 1L;
        ids.put(old, id);
        return id;
    }

    BigDecimal money(long cents) {
        return BigDecimal.valueOf(cents, 2);
    }

    Instant instant(long seconds) {
        return Instant.ofEpochSecond(seconds);
    }

    Trade.Tier tier(String name) {
        return Trade.Tier.valueOf(name.toUpperCase(Locale.ROOT));
    }

    Trade.Status status(String name) {
        return Trade.Status.valueOf(name.toUpperCase(Locale.ROOT));
    }

    List<Step> steps(Steps steps) {
        return List.of(
                steps.load("category", r -> categories.put(r.getLong(1), text(r, 2))),
                steps.copy(
                        "product",
                        (r, _) -> new OldShop.Product(r.getLong(1), r.getLong(2), text(r, 3), text(r, 4), r.getLong(5)),
                        this::item,
                        "item",
                        5,
                        i -> cells(
                                i.id(),
                                i.categoryName(),
                                i.sku(),
                                i.title(),
                                i.price().doubleValue())),
                steps.copy(
                        "customer",
                        (r, _) -> new OldShop.Customer(
                                r.getLong(1), text(r, 2), text(r, 3), text(r, 4), text(r, 5), Sqlite.longOrNull(r, 6)),
                        this::client,
                        "client",
                        6,
                        c -> cells(
                                c.id(),
                                c.name(),
                                c.email(),
                                Objects.toString(c.born(), null),
                                c.tier().name(),
                                c.referrerId())),
                steps.copy(
                        "orders",
                        (r, _) -> new OldShop.Order(r.getLong(1), r.getLong(2), r.getLong(3), text(r, 4)),
                        this::sale,
                        "sale",
                        4,
                        s -> cells(
                                s.id(),
                                s.customerId(),
                                s.placed().toString(),
                                s.status().name())),
                steps.copy(
                        "line",
                        (r, _) -> new OldShop.Line(r.getLong(1), r.getLong(2), r.getLong(3), r.getInt(4), r.getLong(5)),
                        this::line,
                        "sale_line",
                        5,
                        l -> cells(
                                l.id(),
                                l.orderId(),
                                l.productId(),
                                l.quantity(),
                                l.price().doubleValue())),
                steps.copy(
                        "wish",
                        (r, _) -> new OldShop.Wish(r.getLong(1), r.getLong(2)),
                        this::favourite,
                        "favourite",
                        2,
                        f -> cells(f.customerId(), f.productId())));
    }
}
