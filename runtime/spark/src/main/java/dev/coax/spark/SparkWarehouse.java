package dev.coax.spark;

import dev.coax.spark.encode.Encoding;
import dev.coax.spark.encode.Packing;
import dev.coax.spark.link.Linking;
import dev.coax.spark.link.Warehouses;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.spark.shuffle.Limits;
import dev.coax.warehouse.Entity;
import dev.coax.warehouse.Merged;
import dev.coax.warehouse.engine.Parts;
import dev.coax.warehouse.engine.Shard;
import dev.coax.warehouse.engine.Sheet;
import dev.coax.warehouse.engine.Shown;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * The entities of a generated warehouse whose sources are data sets. Records link as connected components.
 *
 * <pre>{@code
 * SparkWarehouse people = SparkWarehouse.link(() -> new PeopleImpl(first, second).merged());
 * people.entities(Person.class).write().parquet("people");
 * }</pre>
 */
public final class SparkWarehouse {
    private static final List<Map.Entry<String, Class<?>>> CONFLICT = List.of(
            Map.entry("entity_type", String.class),
            Map.entry("entity", Long.class),
            Map.entry("property", String.class),
            Map.entry("first", String.class),
            Map.entry("first_origin", String.class),
            Map.entry("second", String.class),
            Map.entry("second_origin", String.class));

    private final SparkSession spark;
    private final Parts parts;
    private final Linking linking;

    private SparkWarehouse(Maker<Merged> warehouse, boolean rejects) {
        Warehouses warehouses = () -> new Parts(SparkTable.unread(warehouse, () -> {}), Packing.PACKER);
        AtomicInteger pulls = new AtomicInteger();
        parts = new Parts(SparkTable.unread(warehouse, pulls::incrementAndGet), Packing.PACKER);
        List<? extends SparkTable<?>> tables =
                parts.sources().stream().map(SparkTable::cast).toList();
        if (pulls.get() > tables.size()) {
            throw new IllegalArgumentException("The function that makes a warehouse must not pull a SparkTable itself");
        }
        spark = tables.getFirst().session();

        linking = new Linking(
                warehouses, tables.stream().map(SparkTable::numbered).toList(), rejects, Limits.of(spark));
    }

    /**
     * Reads, links, merges and checks the {@link SparkTable}s that the warehouse is given.
     *
     * @throws dev.coax.runtime.CoercionException if there is a bad record
     * @throws dev.coax.warehouse.ConflictException if there is a conflict that no policy settles
     */
    public static SparkWarehouse link(Maker<Merged> warehouse) {
        return new SparkWarehouse(warehouse, false);
    }

    /** As {@link #link}, but leaves out each bad record, and those that link to it. */
    public static Sifted<SparkWarehouse> sift(Maker<Merged> warehouse) {
        SparkWarehouse linked = new SparkWarehouse(warehouse, true);
        return new Sifted<>(
                linked,
                Reject.all(
                        linked.spark,
                        linked.linking.rejected(each -> Reject.of(each.origin().toString(), each.problems()))));
    }

    /** The table of a type's entities. */
    public Dataset<Row> entities(Class<?> type) {
        return table(parts.tableOf(type));
    }

    /** The names of the tables that {@code merged.tables().withProvenance()} would load. */
    public List<String> tableNames() {
        return sheets().stream().map(Sheet::name).toList();
    }

    /** One of those tables, with its rows in no order. */
    public Dataset<Row> table(String name) {
        int index = tableNames().indexOf(name);
        if (index < 0) {
            throw new IllegalArgumentException(
                    "There is no table " + name + " among " + String.join(", ", tableNames()));
        }
        return rows(
                name,
                sheets().get(index).fields().stream()
                        .map(field -> Map.<String, Class<?>>entry(
                                field.name(), field.type().javaType()))
                        .toList(),
                shard -> {
                    Sheet sheet = shard.sheets().get(index);
                    return IntStream.range(0, sheet.size())
                            .mapToObj(sheet.row())
                            .map(Arrays::asList);
                });
    }

    /** The conflicts that a policy has settled, with their values as messages show them. */
    public Dataset<Row> settled() {
        return rows(
                "settled",
                CONFLICT,
                shard -> shard.settled().stream()
                        .map(each -> Arrays.<@Nullable Object>asList(
                                each.entity().type(),
                                each.entity().number(),
                                each.property(),
                                shown(each.first()),
                                each.firstOrigin().toString(),
                                shown(each.second()),
                                each.secondOrigin().toString())));
    }

    // An entity of another partition is known only by its number.
    private static String shown(@Nullable Object value) {
        return value instanceof Entity entity ? entity.type() + "#" + entity.number() : Shown.of(value);
    }

    private List<Sheet> sheets() {
        return parts.merge(List.of()).numbered(_ -> 0).sheets();
    }

    private Dataset<Row> rows(
            String name,
            List<Map.Entry<String, Class<?>>> columns,
            Lambdas.Fn<Shard, Stream<List<@Nullable Object>>> reader) {
        return spark.createDataset(linking.shards().read(reader).rdd(), Encoding.ofCells(name, columns))
                .toDF();
    }
}
