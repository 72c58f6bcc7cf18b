package dev.coax.sample.cli;

import dev.coax.Row;
import dev.coax.jdbc.Database;
import dev.coax.migrate.Report;
import dev.coax.sample.chinook.Chinook;
import dev.coax.sample.store.Store;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;

/** Migrates a small invented shop in memory, and shows some of what arrived. */
final class Demo {
    private static final String IN_MEMORY = "jdbc:sqlite::memory:";
    private static final String LAYOUT = "  %-20s  %-10s  %-20s  %-18s  %5s%n";
    private static final String FIRST_SALES = """
            SELECT sold_at, family_name AS buyer, song.title AS song, performer.name AS performer, item.price_cents
            FROM sale_item AS item
            JOIN sale ON sale.id = sale_id
            JOIN buyer ON buyer.id = buyer_id
            JOIN song ON song.id = song_id
            JOIN disc ON disc.id = disc_id
            JOIN performer ON performer.id = performer_id
            ORDER BY item.id LIMIT 4
            """;

    @Row
    record Sold(Instant soldAt, String buyer, String song, String performer, long priceCents) {}

    private Demo() {}

    static void run(PrintWriter out) {
        try (Database source = Database.open(IN_MEMORY);
                Database target = Database.open(IN_MEMORY)) {
            source.execute(Script.DEMO_CHINOOK.text());
            out.println("Migrating a small built-in Chinook database. For your own: chinook --from SOURCE --to TARGET");
            out.println();
            target.execute(Script.STORE_TABLES.text());
            // The default file may list the rejects of a real run, and a clean run would remove it.
            Path rejects = Path.of(System.getProperty("java.io.tmpdir"), "coax-demo-" + UUID.randomUUID() + ".jsonl");
            Report report = new MovesImpl()
                    .toStore(Chinook.in(source), Store.in(target))
                    .rejects(rejects)
                    .run();
            out.println(report);
            out.println();
            printFirstSales(target, out);
        }
    }

    private static void printFirstSales(Database store, PrintWriter out) {
        out.println("The first sales in the store");
        out.format(Locale.ROOT, LAYOUT, "sold_at", "buyer", "song", "performer", "cents");
        try (Stream<Sold> sales =
                store.query(Demo_SoldBinding.INSTANCE, FIRST_SALES).pull()) {
            sales.forEach(sold -> out.format(
                    Locale.ROOT,
                    LAYOUT,
                    sold.soldAt(),
                    sold.buyer(),
                    sold.song(),
                    sold.performer(),
                    sold.priceCents()));
        }
    }
}
