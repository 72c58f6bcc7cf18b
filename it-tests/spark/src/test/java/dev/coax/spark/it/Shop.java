package dev.coax.spark.it;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.runtime.ReadRepository;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.NullUnmarked;

/** A connector with every way to link: by id, to its own type, from the elements, and by a join table. */
@Connector(
        messages = {Shop.ClerkRow.class, Shop.ItemRow.class, Shop.OrderRow.class, Shop.LineRow.class, Shop.GiftRow.class
        })
@NullUnmarked
public interface Shop {
    record Clerk(String name, Clerk boss) {}

    record Item(String title, BigDecimal price) {}

    record Line(Item item, int count) {}

    record Order(String note, Clerk clerk, List<Line> lines, List<Item> gifts) {}

    @Coerces(to = Clerk.class)
    record ClerkRow(
            @Identifier long id,
            String name,
            @Identifier(Clerk.class) Long bossId) {}

    @Coerces(to = Item.class)
    record ItemRow(@Identifier String id, String title, String price) {}

    @Coerces(to = Order.class)
    record OrderRow(
            @Identifier long id,
            String note,
            @Identifier(Clerk.class) long clerkId) {}

    @Coerces(to = Line.class)
    record LineRow(
            @Identifier(Order.class) long orderId,
            @Identifier(Item.class) String itemId,
            int count) {}

    record GiftRow(
            @Identifier(Order.class) long orderId,
            @Identifier(Item.class) String itemId) {}

    ReadRepository<Order> orders();
}
