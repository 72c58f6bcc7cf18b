package dev.coax.spark.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.IdRepository;
import dev.coax.runtime.InMemoryRepository;
import dev.coax.spark.Maker;
import dev.coax.spark.Reject;
import dev.coax.spark.Sifted;
import dev.coax.spark.SparkConnector;
import dev.coax.spark.SparkTable;
import dev.coax.spark.it.Shop.ClerkRow;
import dev.coax.spark.it.Shop.GiftRow;
import dev.coax.spark.it.Shop.ItemRow;
import dev.coax.spark.it.Shop.LineRow;
import dev.coax.spark.it.Shop.Order;
import dev.coax.spark.it.Shop.OrderRow;
import dev.coax.spark.shuffle.Numbered;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinksIT {
    private static final int ORDERS = 2_500;

    private final SparkSession spark = Cluster.spark().newSession();
    private final List<ClerkRow> clerks = new ArrayList<>();
    private final List<ItemRow> items = new ArrayList<>();
    private final List<OrderRow> orders = new ArrayList<>();
    private final List<LineRow> lines = new ArrayList<>();
    private final List<GiftRow> gifts = new ArrayList<>();

    LinksIT() {
        Random random = new Random(1);
        LongStream.range(1, 40).forEach(id -> clerks.add(new ClerkRow(id, "clerk " + id, id < 3 ? null : id / 3)));
        IntStream.range(0, 300).forEach(id -> items.add(new ItemRow("i" + id, "item " + id, id + ".10")));
        LongStream.range(0, ORDERS).forEach(id -> orders.add(new OrderRow(id, "order " + id, random.nextLong(1, 40))));
        for (int i = 0; i < 2 * ORDERS; i++) {
            lines.add(new LineRow(random.nextInt(ORDERS), "i" + random.nextInt(300), i));
            gifts.add(new GiftRow(random.nextInt(ORDERS), "i" + random.nextInt(300)));
        }
        Collections.shuffle(orders, random);
    }

    private List<Order> onOneMachine() {
        IdRepository<ClerkRow> clerkRows = InMemoryRepository.keyedBy(row -> "" + row.id());
        IdRepository<ItemRow> itemRows = InMemoryRepository.keyedBy(ItemRow::id);
        clerkRows.push(clerks);
        itemRows.push(items);
        try (Stream<Order> all = new ShopImpl(
                        clerkRows, itemRows, Inputs.local(orders), Inputs.local(lines), Inputs.local(gifts))
                .orders()
                .pull()) {
            return all.toList();
        }
    }

    private SparkConnector<Order> onSpark(Maker<Boolean> inEachTask) {
        SparkTable<ClerkRow> clerkRows = SparkTable.of(Inputs.of(spark, clerks, ClerkRow.class));
        SparkTable<ItemRow> itemRows = SparkTable.of(Inputs.of(spark, items, ItemRow.class));
        SparkTable<OrderRow> orderRows = SparkTable.of(Inputs.of(spark, orders, OrderRow.class));
        SparkTable<LineRow> lineRows = SparkTable.of(Inputs.of(spark, lines, LineRow.class));
        SparkTable<GiftRow> giftRows = SparkTable.of(Inputs.of(spark, gifts, GiftRow.class));
        return SparkConnector.of(() -> {
            var _ = inEachTask.get();
            return new ShopImpl(clerkRows, itemRows, orderRows, lineRows, giftRows).orders();
        });
    }

    @Test
    void linksResolveAsOnOneMachineThoughAnExecutorDies(@TempDir Path folder) {
        Kill kill = new Kill(folder);

        assertThat(onSpark(Inputs.killAfter(14, kill)).pull().collectAsList())
                .hasSize(ORDERS)
                .isEqualTo(onOneMachine());
        kill.assertHappened();
    }

    @Test
    void badRecordsAreRejectsOrFailTheJob() {
        List<Order> good = onOneMachine();
        orders.add(new OrderRow(9_001, "no clerk", 99));
        orders.add(new OrderRow(9_002, "bad item", 1));
        orders.add(new OrderRow(orders.getFirst().id(), "again", 1));
        items.add(new ItemRow("bad", "item", "free"));
        lines.add(new LineRow(9_002, "bad", 1));
        lines.add(new LineRow(9_003, "i1", 1));
        gifts.add(new GiftRow(9_004, "i1"));
        SparkConnector<Order> connector = onSpark(() -> true);
        Sifted<Dataset<Order>> sifted = connector.sift();

        assertThat(sifted.values().collectAsList()).isEqualTo(good);
        assertThat(sifted.rejects().collectAsList())
                .map(reject -> reject.origin() + " < " + String.join("; ", reject.problems()))
                .containsExactlyInAnyOrder(
                        "OrderRow 9001 < OrderRow 9001, clerkId: \"99\" is not the id of any Clerk",
                        "OrderRow 9002 < ItemRow bad, price: \"free\" is not a number",
                        "OrderRow %1$s < OrderRow %1$s: \"%1$s\" is the id of more than one record"
                                .formatted(orders.getFirst().id()),
                        "LineRow #5002 < LineRow #5002, orderId: \"9003\" is not the id of any Order",
                        "GiftRow 9004,i1 < GiftRow 9004,i1, orderId: \"9004\" is not the id of any Order");
        assertThatThrownBy(connector::pull)
                .isInstanceOf(CoercionException.class)
                .hasMessageContaining("\"9003\" is not the id");
    }

    @Test
    void eachRootIsToldOfJustWhatItLeadsTo() {
        Stream.of(clerks, orders, lines, gifts).forEach(List::clear);
        clerks.addAll(
                List.of(new ClerkRow(1, "good", null), new ClerkRow(2, "bad", 99L), new ClerkRow(3, "under", 2L)));
        LongStream.range(0, 6).forEach(id -> orders.add(new OrderRow(id, "order " + id, id < 3 ? id + 1 : 1)));
        gifts.addAll(List.of(new GiftRow(2, "none"), new GiftRow(3, "none"), new GiftRow(4, "i1")));
        Sifted<Dataset<Order>> sifted = onSpark(() -> true).sift();

        String boss = "ClerkRow 2, bossId: \"99\" is not the id of any Clerk";
        String gift = "GiftRow %d,none, itemId: \"none\" is not the id of any Item";
        assertThat(sifted.values().collectAsList()).map(Order::note).containsExactly("order 0", "order 4", "order 5");
        assertThat(sifted.rejects().collectAsList())
                .containsExactlyInAnyOrder(
                        new Reject("OrderRow 1", List.of(boss)),
                        new Reject("OrderRow 2", List.of(boss, gift.formatted(2))),
                        new Reject("OrderRow 3", List.of(gift.formatted(3))));
    }

    @Test
    void aRepeatedRowIsARejectHoweverNearItsTwin() {
        Stream.of(orders, lines, gifts).forEach(List::clear);
        LongStream.of(1, 1, 2, 3, 4, 2).forEach(id -> orders.add(new OrderRow(id, "order " + id, 1)));
        Sifted<Dataset<Order>> sifted = onSpark(() -> true).sift();

        assertThat(sifted.values().collectAsList())
                .map(Order::note)
                .containsExactly("order 1", "order 2", "order 3", "order 4");
        assertThat(sifted.rejects().collectAsList()).map(Reject::origin).containsExactly("OrderRow 1", "OrderRow 2");
    }

    @Test
    void aLongChainIsFollowedOrRefused() {
        Stream.of(clerks, orders, lines, gifts).forEach(List::clear);
        LongStream.range(0, 10).forEach(id -> clerks.add(new ClerkRow(id, "clerk", id == 0 ? null : id - 1)));
        orders.add(new OrderRow(1, "order", 9));
        assertThat(onSpark(() -> true).pullRdd().map(Order::toString).collect())
                .containsExactly(onOneMachine().getFirst().toString());
        spark.conf().set("spark.coax.mostLevels", "2");
        assertThatThrownBy(() -> onSpark(() -> true))
                .hasMessage(
                        "Pulling Order goes along more than 2 links in a row; spark.coax.mostLevels sets that limit");
    }

    @Test
    void anElementsIdThatRepeatsFarAwayIsAProblem() {
        SparkTable<Boxes.BoxRow> boxes =
                SparkTable.of(Inputs.of(List.of(new Boxes.BoxRow(1), new Boxes.BoxRow(2)), Boxes.BoxRow.class));
        SparkTable<Boxes.ToyRow> toys = SparkTable.of(
                Inputs.of(List.of(new Boxes.ToyRow(7, 1, "a"), new Boxes.ToyRow(7, 2, "b")), Boxes.ToyRow.class));

        SparkConnector<Boxes.Box> connector = SparkConnector.of(() -> new BoxesImpl(boxes, toys).boxes());
        assertThatThrownBy(connector::pull).hasMessage("ToyRow 7: \"7\" is the id of more than one record");
        assertThat(connector.sift().values().collectAsList())
                .containsExactly(new Boxes.Box(List.of(new Boxes.Toy("a"))));
    }

    @Test
    void aCycleEndsAndIsAProblem() {
        clerks.set(0, new ClerkRow(1, "clerk 1", 3L));

        assertThatThrownBy(() -> onSpark(() -> true).pull().count())
                .hasStackTraceContaining("is in a cycle with no link that can be set");
    }

    @Test
    void aRepositoryThatIsNoDataSetIsRefused() {
        IdRepository<ClerkRow> none = InMemoryRepository.withoutIds();

        assertThatThrownBy(() -> SparkConnector.of(() -> new ShopImpl(
                                none,
                                InMemoryRepository.withoutIds(),
                                Inputs.local(List.of()),
                                Inputs.local(List.of()),
                                Inputs.local(List.of()))
                        .orders()))
                .hasMessageStartingWith("On Spark each repository must be a SparkTable");
    }

    @Test
    void aPartitionThatComesBackOtherwiseFailsTheJob() {
        Numbered table = Numbered.of(
                "Draws", Cluster.context().parallelize(List.of(1, 2), 1).map(_ -> UUID.randomUUID()));
        Cluster.context().getPersistentRDDs().values().forEach(rdd -> rdd.unpersist(true));

        assertThatThrownBy(() -> table.rows().count())
                .hasMessageContaining("Partition 0 of Draws was lost, and came back with other rows");
    }
}
