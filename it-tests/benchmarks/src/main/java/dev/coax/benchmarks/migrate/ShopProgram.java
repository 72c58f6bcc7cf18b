package dev.coax.benchmarks.migrate;

import static dev.coax.benchmarks.migrate.Sqlite.text;

import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Locale;

/** The shop in plain JDBC, written for speed: large transactions, ids in primitive maps, and no checks. */
final class ShopProgram {
    private final Connection source;
    private final Connection target;
    private final LongLongHashMap products = new LongLongHashMap();
    private final LongLongHashMap customers = new LongLongHashMap();
    private final LongLongHashMap orders = new LongLongHashMap();

    ShopProgram(Connection source, Connection target) {
        this.source = source;
        this.target = target;
    }

    void run() throws SQLException {
        products();
        customers();
        orders();
        try (Inserter lines = new Inserter(target, "sale_line", 5)) {
            Sqlite.each(
                    source,
                    "SELECT order_id, product_id, quantity, cents FROM line",
                    row -> lines.add(
                            lines.nextId(),
                            orders.get(row.getLong(1)),
                            products.get(row.getLong(2)),
                            row.getInt(3),
                            row.getLong(4) / 100.0));
        }
        try (Inserter wishes = new Inserter(target, "favourite", 2)) {
            Sqlite.each(
                    source,
                    "SELECT * FROM wish",
                    row -> wishes.add(customers.get(row.getLong(1)), products.get(row.getLong(2))));
        }
    }

    private void products() throws SQLException {
        LongObjectHashMap<String> categories = new LongObjectHashMap<>();
        Sqlite.each(source, "SELECT * FROM category", row -> categories.put(row.getLong(1), text(row, 2)));
        try (Inserter items = new Inserter(target, "item", 5)) {
            Sqlite.each(source, "SELECT * FROM product", row -> {
                products.put(row.getLong(1), items.nextId());
                items.add(
                        items.nextId(),
                        categories.get(row.getLong(2)),
                        text(row, 3),
                        text(row, 4),
                        row.getLong(5) / 100.0);
            });
        }
    }

    // A referrer always has a lower id.
    private void customers() throws SQLException {
        try (Inserter clients = new Inserter(target, "client", 6)) {
            Sqlite.each(source, "SELECT * FROM customer ORDER BY id", row -> {
                String born = text(row, 4);
                long referrer = row.getLong(6);
                customers.put(row.getLong(1), clients.nextId());
                clients.add(
                        clients.nextId(),
                        text(row, 2),
                        text(row, 3),
                        born == null
                                ? null
                                : born.substring(6) + '-' + born.substring(3, 5) + '-' + born.substring(0, 2),
                        text(row, 5).toUpperCase(Locale.ROOT),
                        referrer == 0 ? null : customers.get(referrer));
            });
        }
    }

    private void orders() throws SQLException {
        try (Inserter sales = new Inserter(target, "sale", 4)) {
            Sqlite.each(source, "SELECT * FROM orders", row -> {
                orders.put(row.getLong(1), sales.nextId());
                sales.add(
                        sales.nextId(),
                        customers.get(row.getLong(2)),
                        Instant.ofEpochSecond(row.getLong(3)).toString(),
                        text(row, 4).toUpperCase(Locale.ROOT));
            });
        }
    }
}
