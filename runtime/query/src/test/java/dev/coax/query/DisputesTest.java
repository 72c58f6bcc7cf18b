package dev.coax.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.Coerces;
import dev.coax.Identifier;
import dev.coax.Mediator;
import dev.coax.Query;
import dev.coax.Source;
import dev.coax.View;
import dev.coax.runtime.ReadRepository;
import dev.coax.runtime.query.Searchable;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** No way of reading a keyed view gives a row that another with its key contradicts. */
class DisputesTest {
    record Ours(String name, int price, String colour) {}

    record Theirs(String name, int price, String colour) {}

    record Maker(String name) {}

    record Part(String name, Maker maker) {}

    @Coerces(to = Maker.class)
    record MakerDto(@Identifier long id, String name) {}

    @Coerces(to = Part.class)
    record PartDto(
            @Identifier long id,
            String name,
            @Identifier(Maker.class) long makerId) {}

    @Mediator
    @View(
            name = "Item",
            key = "name",
            query = "select name, price, colour from Ours union all select name, price, colour from Theirs")
    @View(name = "Made", key = "name", query = "select p.name, p.maker from Part p")
    @View(name = "Owned", key = "name", query = "select p.name, m as owner from Part p join Maker m on m = p.maker")
    interface Shop {
        @Source(
                filters = {"name", "price = <", "colour"},
                batch = 10)
        Searchable<Ours> ours();

        @Source
        ReadRepository<Theirs> theirs();

        @Source
        ReadRepository<MakerDto> makers();

        @Source
        ReadRepository<PartDto> parts();

        @Query("select price from Item where price < :limit")
        List<Integer> prices(int limit);

        @Query(value = "select price from Item where price < :limit", pushDown = false)
        List<Integer> pricesUnpushed(int limit);

        @Query("select name from Item where price < :limit")
        List<String> cheap(int limit);

        @Query("select price from Item where colour = :colour")
        List<Integer> pricesIn(String colour);

        @Query("select name from Item where colour = :colour")
        List<String> namesIn(String colour);

        @Query("select i.name from :prices p join Item i on i.price = p")
        List<String> joined(List<Integer> prices);

        @Query("select p from :prices p where exists (select i from Item i where i.price = p)")
        List<Integer> taken(List<Integer> prices);

        @Query("select price from Item where name = :name limit 1")
        List<Integer> price(String name);

        @Query("select m.maker.name from Made m where m.maker.name = :maker")
        List<String> madeBy(String maker);

        @Query("select o.owner.name from Owned o where o.name = :part")
        List<String> owner(String part);

        @Query("select o.name from Owned o where o.owner.name = :maker")
        List<String> ownedBy(String maker);
    }

    private final Recorded<Ours> ours =
            new Recorded<>(List.of(new Ours("pin", 1, "grey"), new Ours("pen", 5, "red"), new Ours("ink", 7, "blue")));
    private final Shop shop = new DisputesTest_ShopImpl(
            ours,
            () -> Stream.of(new Theirs("pin", 1, "grey"), new Theirs("pen", 50, "red"), new Theirs("ink", 7, "black")),
            () -> Stream.of(new MakerDto(1, "A"), new MakerDto(2, "B"), new MakerDto(3, "C")),
            () -> Stream.of(new PartDto(1, "nib", 1), new PartDto(2, "nib", 2), new PartDto(3, "cap", 3)));

    private static void assertDiffer(String column, ThrowingCallable query) {
        assertThatThrownBy(query).isInstanceOf(QueryException.class).hasMessageEndingWith("differ in " + column);
    }

    @Test
    void aConditionHidesNoRowThatDisagrees() {
        assertDiffer("price", () -> shop.prices(10));
        assertDiffer("price", () -> shop.pricesUnpushed(10));
        assertDiffer("price", () -> shop.cheap(10));
        assertDiffer("colour", () -> shop.pricesIn("blue"));
    }

    @Test
    void norDoesAJoinOrALimit() {
        assertDiffer("price", () -> shop.joined(List.of(5)));
        assertDiffer("price", () -> shop.taken(List.of(5)));
        assertDiffer("price", () -> shop.price("pen"));
    }

    @Test
    void norDoesReadingOnlyAPropertyOfAnObject() {
        assertDiffer("maker", () -> shop.madeBy("A"));
        assertDiffer("owner", () -> shop.owner("nib"));
        assertDiffer("owner", () -> shop.ownedBy("A"));
        assertThat(shop.madeBy("C")).containsExactly("C");
        assertThat(shop.owner("cap")).containsExactly("C");
        assertThat(shop.ownedBy("C")).containsExactly("cap");
    }

    @Test
    void otherKeysAndUnreadColumnsMayDisagree() {
        assertThat(shop.cheap(2)).containsExactly("pin");
        assertThat(shop.joined(List.of(1, 7))).containsExactly("pin", "ink");
        assertThat(shop.namesIn("red")).containsExactly("pen");
    }

    @Test
    void theConditionStillGoesToTheSourceAndThenOnlyTheKeysThatItFinds() {
        assertThat(shop.pricesIn("grey")).containsExactly(1);
        assertThat(ours.values("colour")).containsExactly(List.of("grey"), List.of());
        assertThat(ours.values("name")).containsExactly(List.of(), List.of("pin"));
    }

    @Test
    void aConditionOnTheKeyNeedsNoSecondRead() {
        assertThat(shop.price("ink")).containsExactly(7);
        assertThat(ours.values("name")).containsExactly(List.of("ink"));
    }
}
