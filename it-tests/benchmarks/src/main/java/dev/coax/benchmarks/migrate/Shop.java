package dev.coax.benchmarks.migrate;

import dev.coax.jdbc.Database;
import dev.coax.migrate.Migration;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.springframework.batch.core.step.Step;

/** Narrow rows with numeric ids that have gaps, random links, a self link, a flattened link and a join table. */
final class Shop implements Scenario {
    private static final int CATEGORIES = 200;
    private static final List<String> TIERS = List.of("basic", "silver", "gold");
    private static final List<String> STATUSES = List.of("open", "paid", "shipped", "cancelled");

    @Override
    public long fill(Connection source, int rows) throws SQLException {
        Sqlite.run(source, """
                CREATE TABLE category (id INTEGER PRIMARY KEY, name TEXT);
                CREATE TABLE product (id INTEGER PRIMARY KEY, category_id INTEGER, sku TEXT, title TEXT, cents INTEGER);
                CREATE TABLE customer (id INTEGER PRIMARY KEY, name TEXT, email TEXT, born TEXT, tier TEXT,
                    referrer_id INTEGER);
                CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER, placed INTEGER, status TEXT);
                CREATE TABLE line (id INTEGER PRIMARY KEY, order_id INTEGER, product_id INTEGER, quantity INTEGER,
                    cents INTEGER);
                CREATE TABLE wish (customer_id INTEGER, product_id INTEGER, PRIMARY KEY (customer_id, product_id))""");
        SplittableRandom random = new SplittableRandom(5);
        DateTimeFormatter day = DateTimeFormatter.ofPattern("dd.MM.yyyy", Locale.ROOT);
        int products = rows / 50;
        int customers = rows / 10;
        int orders = rows / 100 * 24;
        try (Inserter category = new Inserter(source, "category", 2);
                Inserter product = new Inserter(source, "product", 5);
                Inserter customer = new Inserter(source, "customer", 6);
                Inserter order = new Inserter(source, "orders", 4);
                Inserter line = new Inserter(source, "line", 5);
                Inserter wish = new Inserter(source, "wish", 2)) {
            for (int i = 0; i < CATEGORIES; i++) {
                category.add(id(i), "Category " + i);
            }
            for (int i = 0; i < products; i++) {
                product.add(id(i), id(random.nextInt(CATEGORIES)), "SKU-" + i, "Product number " + i, cents(random));
            }
            for (int i = 0; i < customers; i++) {
                customer.add(
                        id(i),
                        "Customer " + i,
                        "customer" + i + "@example.com",
                        i % 5 == 0 ? null : day.format(LocalDate.ofEpochDay(random.nextInt(-9000, 13_000))),
                        TIERS.get(random.nextInt(TIERS.size())),
                        i > 0 && random.nextInt(10) < 3 ? id(random.nextInt(i)) : null);
                // Four customers in ten wish for two products.
                int wished = random.nextInt(products);
                if (i % 10 < 4) {
                    wish.add(id(i), id(wished));
                    wish.add(id(i), id((wished + 1 + random.nextInt(products - 1)) % products));
                }
            }
            for (int i = 0; i < orders; i++) {
                String status = STATUSES.get(random.nextInt(STATUSES.size()));
                order.add(id(i), id(random.nextInt(customers)), 1_500_000_000L + 97L * i, status);
            }
            for (int i = 0; i < rows / 100 * 56; i++) {
                line.add(
                        id(i),
                        id(random.nextInt(orders)),
                        id(random.nextInt(products)),
                        random.nextInt(1, 10),
                        cents(random));
            }
            return product.count() + customer.count() + order.count() + line.count() + wish.count();
        }
    }

    /** Rises by 1 to 5 with each index. */
    private static long id(int index) {
        return 1000 + 3L * index + ((index * 0x9E3779B1) >>> 8) % 3;
    }

    private static int cents(SplittableRandom random) {
        return random.nextInt(50, 50_000);
    }

    @Override
    public String targetSchema() {
        return """
                CREATE TABLE item (id INTEGER PRIMARY KEY, category_name TEXT NOT NULL, sku TEXT NOT NULL,
                    title TEXT NOT NULL, price NUMERIC NOT NULL);
                CREATE TABLE client (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL, born TEXT,
                    tier TEXT NOT NULL, referrer_id INTEGER REFERENCES client);
                CREATE TABLE sale (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES client,
                    placed TEXT NOT NULL, status TEXT NOT NULL);
                CREATE TABLE sale_line (id INTEGER PRIMARY KEY, order_id INTEGER NOT NULL REFERENCES sale,
                    product_id INTEGER NOT NULL REFERENCES item, quantity INTEGER NOT NULL, price NUMERIC NOT NULL);
                CREATE TABLE favourite (customer_id INTEGER NOT NULL REFERENCES client,
                    product_id INTEGER NOT NULL REFERENCES item, PRIMARY KEY (customer_id, product_id))""";
    }

    @Override
    public List<String> contents() {
        return List.of(
                "SELECT json_array(category_name, sku, title, price) FROM item",
                "SELECT json_array(c.name, c.email, c.born, c.tier, r.email) FROM client c"
                        + " LEFT JOIN client r ON r.id = c.referrer_id",
                "SELECT json_array(email, placed, status) FROM sale JOIN client c ON c.id = customer_id",
                "SELECT json_array(placed, sku, quantity, l.price) FROM sale_line l JOIN sale s ON s.id = order_id"
                        + " JOIN item i ON i.id = product_id",
                "SELECT json_array(email, sku) FROM favourite JOIN client c ON c.id = customer_id"
                        + " JOIN item i ON i.id = product_id");
    }

    @Override
    public Migration coax(Database source, Database target) {
        return new MovesImpl().shop(OldShop.in(source), NewShop.in(target));
    }

    @Override
    public void jdbc(Connection source, Connection target) throws SQLException {
        new ShopProgram(source, target).run();
    }

    @Override
    public List<Step> springBatch(Steps steps) {
        return new MapStructShopImpl().steps(steps);
    }
}
