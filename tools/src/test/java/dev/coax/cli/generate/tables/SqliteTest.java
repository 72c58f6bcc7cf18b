package dev.coax.cli.generate.tables;

import static dev.coax.cli.generate.tables.Generated.contents;
import static dev.coax.cli.generate.tables.Generated.generate;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.cli.Run;
import dev.coax.cli.generate.Compiled;
import dev.coax.jdbc.Database;
import dev.coax.runtime.Repository;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteTest {
    private static final String SHOP = """
            CREATE TABLE "order"(id INTEGER PRIMARY KEY, class TEXT NOT NULL, "a-b" TEXT, a_b TEXT, "sum $" NUMERIC(9,2),
                placed DATETIME, person REFERENCES person, twice AS (length(class) * 2));
            CREATE TABLE order_items(order_id INT NOT NULL REFERENCES "ORDER", line_no INT, sku TEXT REFERENCES product(CODE),
                PRIMARY KEY (order_id, line_no));
            CREATE TABLE product(code TEXT PRIMARY KEY, "*/ \\u000a""\" TEXT);
            CREATE TABLE seat(hall INT, num INT, label, PRIMARY KEY (hall, num));
            CREATE TABLE ticket(id INTEGER PRIMARY KEY, seat_num INT, seat_hall INT,
                FOREIGN KEY (seat_num, seat_hall) REFERENCES seat(num, hall));
            CREATE TABLE person(id INTEGER PRIMARY KEY, name TEXT, boss REFERENCES person);
            CREATE TABLE friendship(person_id INT NOT NULL REFERENCES person, friend_id INT NOT NULL REFERENCES person);
            CREATE TABLE profile(person_id INTEGER PRIMARY KEY REFERENCES person, seen TIMESTAMP);
            """;
    private static final String ROWS = """
            INSERT INTO person VALUES (10, 'Ann', NULL), (20, 'Bob', 10), (30, 'Cem', 20);
            INSERT INTO friendship VALUES (10, 20), (20, 10), (30, 10);
            INSERT INTO profile VALUES (20, 1700000000);
            INSERT INTO product VALUES ('007', 'x');
            INSERT INTO "order" VALUES (5, 'rush', 'dash', 'line', 9.99, '2024-01-31 10:15:30', 30);
            INSERT INTO order_items VALUES (5, 3, '007'), (5, 8, NULL);
            INSERT INTO seat VALUES (1, 2, '007'), (2, 1, 'b');
            INSERT INTO ticket VALUES (7, 2, 1), (9, NULL, NULL);
            """;

    @TempDir
    Path folder;

    @Test
    void copiesADatabaseThroughItsOntology() throws ReflectiveOperationException {
        Path file = database(SHOP + ROWS);

        generate(folder, "shop", "--ontology", file);

        try (Database from = Database.openSqliteReadOnly(file);
                Database to = Database.open("jdbc:sqlite::memory:")) {
            to.execute(SHOP);
            Generated.copy(Compiled.of(folder).type("shop.ShopConnector"), from, to);
            assertThat(contents(to, true)).hasSize(15).isEqualTo(contents(from, true));
            assertThat(contents(to, false)).isNotEqualTo(contents(from, false));
        }
        assertThat(folder.resolve("shop/ontology/Order.java"))
                .content()
                .contains(
                        "@Nullable Person person",
                        "List<OrderItem> items",
                        "@Nullable BigDecimal sum",
                        "  String classValue")
                .doesNotContain(" id", "twice", "dev.coax");
        assertThat(folder.resolve("shop/ontology/Person.java")).content().contains("List<Person> friends");
        assertThat(folder.resolve("shop/ontology/Friendship.java")).doesNotExist();
    }

    @Test
    void dropsNoIdThatAValueMayName() {
        Path file = database("""
                CREATE TABLE customers(id INTEGER PRIMARY KEY);
                CREATE TABLE sale(id INTEGER PRIMARY KEY, customer_id INT, created_by INT);
                CREATE TABLE score(student_id INTEGER PRIMARY KEY);
                CREATE TABLE account(id INTEGER PRIMARY KEY);
                CREATE TABLE badge(id INTEGER PRIMARY KEY, holder INT UNIQUE REFERENCES account);
                CREATE TABLE scan(id INTEGER PRIMARY KEY, who INT REFERENCES badge(holder));
                CREATE TABLE employees(emp_id INTEGER PRIMARY KEY);
                CREATE VIEW staff AS SELECT emp_id AS employee_id FROM employees;
                """);

        Run run = generate(folder, "shop", "--ontology", file);

        Path ontology = folder.resolve("shop/ontology");
        assertThat(ontology.resolve("Customer.java")).content().contains("long id");
        assertThat(ontology.resolve("Account.java")).content().contains("long id");
        assertThat(ontology.resolve("Score.java")).content().contains("long studentId");
        assertThat(ontology.resolve("Employee.java")).content().contains("Employee() {}");
        assertThat(ontology.resolve("Sale.java")).content().doesNotContain("long id");
        assertThat(run.err()).contains("nothing shows whose: Sale.createdBy.");
        assertThat(folder.resolve("shop/ShopConnector.java")).content().contains(" ReadRepository<Staff> ");
    }

    @Test
    void marksForeignKeysWithoutAnOntology() throws ReflectiveOperationException {
        Path file = database(SHOP + ROWS);

        generate(folder, "shop", file, "--table", "ticket", "--table", "seat", "--table", "person");

        assertThat(folder.resolve("shop/PersonRow.java"))
                .content()
                .contains("@Identifier(PersonRow.class) @Nullable Long boss");
        assertThat(folder.resolve("shop/TicketRow.java"))
                .content()
                .contains("@Identifier(value = SeatRow.class, key = ");
        try (Database database = Database.openSqliteReadOnly(file)) {
            var tickets = database.table(Generated.binding(Compiled.of(folder), "shop.TicketRow"));
            assertThat(Generated.all(tickets.pull()).getFirst()).hasToString("TicketRow[id=7, seatHall=1, seatNum=2]");
        }
    }

    @Test
    void closesACycleOfReferences() throws ReflectiveOperationException {
        Path file = database("""
                PRAGMA defer_foreign_keys = ON;
                CREATE TABLE store(id INTEGER PRIMARY KEY, manager_id INT NOT NULL REFERENCES clerk);
                CREATE TABLE clerk(id INTEGER PRIMARY KEY, store_id INT NOT NULL REFERENCES store);
                CREATE TABLE person(id INTEGER PRIMARY KEY, spouse_id INT REFERENCES person);
                INSERT INTO person VALUES (1, 2), (2, 1);
                INSERT INTO store VALUES (1, 2);
                INSERT INTO clerk VALUES (2, 1);
                """);

        generate(folder, "shop", "--ontology", file);

        Class<?> type = Compiled.of(folder).type("shop.ShopConnector");
        try (Database database = Database.openSqliteReadOnly(file)) {
            Object connector = type.getMethod("over", Database.class).invoke(null, database);
            Object store = Generated.all(
                            ((Repository<?>) type.getMethod("stores").invoke(connector)).pull())
                    .getFirst();
            Object manager = store.getClass().getField("manager").get(store);
            assertThat(manager.getClass().getField("store").get(manager)).isSameAs(store);
            var people = Generated.all(((Repository<?>) type.getMethod("people").invoke(connector)).pull());
            assertThat(people.getFirst().getClass().getField("spouse").get(people.getFirst()))
                    .isSameAs(people.getLast());
        }
    }

    @Test
    void tellsOfColumnsThatHoldSeveralKinds() {
        Path file = database("""
                CREATE TABLE setting(plain, mixed, size INT);
                INSERT INTO setting VALUES (1, 1, 1), (2, 'on', '');
                """);

        assertThat(generate(folder, "shop", file).err().lines())
                .containsExactly(
                        "coax: setting.mixed: It holds numbers among text, which are read and written as text.",
                        "coax: setting.size: It is declared INT, but holds other values.");
        assertThat(folder.resolve("shop/SettingRow.java"))
                .content()
                .contains("Long plain", "String mixed", "String size");
    }

    @Test
    void takesTheChosenTablesAndViews() {
        Path file = database(SHOP + "CREATE VIEW names AS SELECT name FROM person;");

        generate(folder, "shop", "jdbc:sqlite:" + file, "--table", "OrderItems", "--table", "names");

        assertThat(folder.resolve("shop").toFile().list())
                .containsExactlyInAnyOrder("OrderItemRow.java", "NameRow.java");
        assertThat(folder.resolve("shop/OrderItemRow.java")).content().contains("A foreign key to order (id).");
        assertThat(Run.coax("generate", file, "--table", "ordres").err())
                .contains("no table \"ordres\"", "order_items");
    }

    @Test
    void leavesOutAJournalUnlessItIsNamed() {
        Path file = database(
                "CREATE TABLE sale(n INT); CREATE TABLE coax_journal(n INT); CREATE TABLE coax_journal_block(n INT)");

        generate(folder, "all", file);
        generate(folder, "named", file, "--table", "coax_journal");

        assertThat(folder.resolve("all").toFile().list()).containsExactly("SaleRow.java");
        assertThat(folder.resolve("named").toFile().list()).containsExactly("CoaxJournalRow.java");
    }

    @Test
    void createsNoDatabase() {
        Path missing = folder.resolve("missing.db");

        Run run = Run.coax("generate", "--out", folder, "jdbc:sqlite:" + missing + "?password=hunter2");

        assertThat(run.exit()).isOne();
        assertThat(run.err()).contains("Cannot open", "missing.db").doesNotContain("hunter2");
        assertThat(folder).isEmptyDirectory();
        assertThat(Run.coax("generate", "sqlite://" + missing + "?password=hunter2")
                        .err())
                .contains("jdbc:postgresql:")
                .doesNotContain("hunter2");
    }

    @Test
    void quotesNoPasswordOfAMisplacedUrl() {
        String url = "jdbc:sqlite:" + folder.resolve("shop.db") + "?password=hunter2";

        assertThat(Run.coax("generte", url).err()).contains("generte").doesNotContain("hunter2");
        assertThat(Run.coax("infer", url).err()).contains("shop.db").doesNotContain("hunter2");
    }

    private Path database(String script) {
        Path file = folder.resolve("shop.db");
        try (Database database = Database.openSqlite(file)) {
            database.execute(script);
        }
        return file;
    }
}
