package dev.coax.migrate;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.Migrations;
import dev.coax.Row;
import dev.coax.Sensitive;
import dev.coax.jdbc.Database;
import dev.coax.runtime.IdReadRepository;
import dev.coax.runtime.ReadRepository;
import dev.coax.runtime.WriteRepository;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A shop in two schemas: a hierarchy, a flattened link, a natural key, owned elements and a join table. */
final class Shop {
    private Shop() {}

    record Customer(
            String name,
            @Sensitive @Nullable String card,
            @Nullable Customer referrer) {}

    record Category(String name) {}

    record Product(@Identifier String sku, Category category, int cents) {}

    record Purchase(Customer customer, List<Line> lines, List<Product> gifts) {}

    record Line(Product product, int amount) {}

    @Row(table = "customer")
    @Coerces(to = Customer.class)
    record CustomerRow(
            @Identifier long id,
            String name,
            @Nullable String card,
            @Identifier(Customer.class) @Nullable Long referrerId,
            @Field(ignore = true) long version) {}

    @Row(table = "category")
    @Coerces(to = Category.class)
    record CategoryRow(@Identifier long id, String name) {}

    @Row(table = "product")
    @Coerces(to = Product.class)
    record ProductRow(
            @Identifier long id,
            String sku,
            @Identifier(Category.class) long categoryId,
            int cents) {}

    @Row(table = "purchase")
    @Coerces(to = Purchase.class)
    record PurchaseRow(
            @Identifier long id, @Identifier(Customer.class) long customerId) {}

    @Row(table = "line")
    @Coerces(to = Line.class)
    record LineRow(
            @Identifier long id,
            @Identifier(Purchase.class) long purchaseId,
            @Identifier(Product.class) long productId,
            long amount) {}

    @Row(table = "gift")
    record GiftRow(
            @Identifier(Purchase.class) long purchaseId,
            @Identifier(Product.class) long productId) {}

    @Connector(
            messages = {
                CustomerRow.class,
                CategoryRow.class,
                ProductRow.class,
                PurchaseRow.class,
                LineRow.class,
                GiftRow.class
            })
    interface Old {
        ReadRepository<Purchase> purchases();
    }

    @Row(table = "buyer")
    @Coerces(from = Customer.class)
    record Buyer(
            @Identifier @Nullable Long id,
            String name,
            @Nullable String card,
            @Identifier(Customer.class) @Nullable Long referrerId,
            @Field(ignore = true) @Nullable String note) {}

    @Row(table = "article")
    @Coerces(from = Product.class)
    record Article(
            @Identifier @Nullable Long id,
            String sku,
            @Field("category.name") String shelf,
            int cents) {}

    @Row(table = "sale")
    @Coerces(from = Purchase.class)
    record Sale(
            @Identifier @Nullable Long id,
            @Identifier(Customer.class) long customerId) {}

    @Row(table = "item")
    @Coerces(from = Line.class)
    record SaleItem(
            @Identifier @Nullable Long id,
            @Identifier(Purchase.class) long saleId,
            @Identifier(Product.class) long productId,
            int amount) {}

    @Row(table = "bonus")
    record Bonus(
            @Identifier(Purchase.class) long saleId,
            @Identifier(Product.class) long productId) {}

    @Connector(messages = {Buyer.class, Article.class, Sale.class, SaleItem.class, Bonus.class})
    interface New {
        WriteRepository<Purchase> purchases();
    }

    /** A purchase as one document, whose lines and gifts have no ids. */
    @Coerces(to = Purchase.class)
    record Document(@Identifier String id, Party customer, List<Entry> lines, List<Thing> gifts) {}

    record Party(
            String name, @Nullable String card, @Nullable Party referrer) {}

    record Entry(Thing product, int amount) {}

    record Thing(String sku, Category category, int cents) {}

    @Connector(messages = Document.class)
    interface Documents {
        ReadRepository<Purchase> purchases();
    }

    @Migrations
    interface Moves {
        Migration move(Old source, New target);

        Migration unpack(Documents source, New target);
    }

    static final Moves MOVES = new Shop_MovesImpl();

    static final String OLD_TABLES = """
            CREATE TABLE customer (id INTEGER PRIMARY KEY, name TEXT, card TEXT, referrer_id INTEGER,
              version INTEGER DEFAULT 0);
            CREATE TABLE category (id INTEGER PRIMARY KEY, name TEXT);
            CREATE TABLE product (id INTEGER PRIMARY KEY, sku TEXT, category_id INTEGER, cents INTEGER);
            CREATE TABLE purchase (id INTEGER PRIMARY KEY, customer_id INTEGER);
            CREATE TABLE line (id INTEGER PRIMARY KEY, purchase_id INTEGER, product_id INTEGER, amount INTEGER);
            CREATE TABLE gift (purchase_id INTEGER, product_id INTEGER);
            INSERT INTO customer (id, name, card, referrer_id) VALUES
              (10, 'leaf', NULL, 30), (20, 'root', '4111', NULL), (30, 'branch', NULL, 20);
            INSERT INTO category VALUES (1, 'tea'), (2, 'cups');
            INSERT INTO product VALUES (7, 'T1', 1, 450), (8, 'C1', 2, 900);
            INSERT INTO purchase VALUES (100, 10), (200, 20);
            INSERT INTO line VALUES (1, 100, 8, 1), (2, 200, 7, 2), (3, 100, 7, 3);
            INSERT INTO gift VALUES (100, 7), (100, 7), (200, 8);
            """;

    static final String NEW_TABLES = """
            CREATE TABLE buyer (id INTEGER PRIMARY KEY, name TEXT NOT NULL, card TEXT,
              referrer_id INTEGER REFERENCES buyer, note TEXT);
            CREATE TABLE article (id INTEGER PRIMARY KEY, sku TEXT, shelf TEXT, cents INTEGER CHECK (cents > 0));
            CREATE TABLE sale (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES buyer);
            CREATE TABLE item (id INTEGER PRIMARY KEY, sale_id INTEGER REFERENCES sale,
              product_id INTEGER REFERENCES article, amount INTEGER);
            CREATE TABLE bonus (sale_id INTEGER REFERENCES sale, product_id INTEGER REFERENCES article);
            """;

    /** What the target holds, in words that no id takes part in. */
    static final String CONTENT = """
            SELECT b.name || ' via ' || coalesce(r.name, '-') FROM buyer b LEFT JOIN buyer r ON r.id = b.referrer_id
            UNION ALL SELECT sku || ' ' || shelf || ' ' || cents FROM article
            UNION ALL SELECT 'sale to ' || name FROM sale JOIN buyer ON buyer.id = customer_id
            UNION ALL SELECT name || ' buys ' || amount || ' ' || sku FROM item JOIN sale ON sale.id = sale_id
              JOIN buyer ON buyer.id = customer_id JOIN article ON article.id = product_id
            UNION ALL SELECT name || ' gets ' || sku FROM bonus JOIN sale ON sale.id = sale_id
              JOIN buyer ON buyer.id = customer_id JOIN article ON article.id = product_id
            """;

    static final List<String> MIGRATED = List.of(
            "root via -",
            "branch via root",
            "leaf via branch",
            "T1 tea 450",
            "C1 cups 900",
            "sale to leaf",
            "sale to root",
            "leaf buys 1 C1",
            "root buys 2 T1",
            "leaf buys 3 T1",
            "leaf gets T1",
            "leaf gets T1",
            "root gets C1");

    static Old old(Database database) {
        return old(database, database.table(Shop_CustomerRowBinding.INSTANCE));
    }

    static Old old(Database database, IdReadRepository<CustomerRow> customers) {
        return new Shop_OldImpl(
                customers,
                database.table(Shop_CategoryRowBinding.INSTANCE),
                database.table(Shop_ProductRowBinding.INSTANCE),
                database.table(Shop_PurchaseRowBinding.INSTANCE),
                database.table(Shop_LineRowBinding.INSTANCE),
                database.table(Shop_GiftRowBinding.INSTANCE));
    }

    static New renewed(Database database) {
        return new Shop_NewImpl(
                database.table(Shop_BuyerBinding.INSTANCE),
                database.table(Shop_ArticleBinding.INSTANCE),
                database.table(Shop_SaleBinding.INSTANCE),
                database.table(Shop_SaleItemBinding.INSTANCE),
                database.table(Shop_BonusBinding.INSTANCE));
    }
}
