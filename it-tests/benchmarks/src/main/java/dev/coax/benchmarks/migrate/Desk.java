package dev.coax.benchmarks.migrate;

import dev.coax.jdbc.Database;
import dev.coax.migrate.Migration;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import org.springframework.batch.core.step.Step;

/** A help desk: wide rows of text, whose keys are random text too. */
final class Desk implements Scenario {
    private static final List<String> PRIORITIES = List.of("low", "normal", "high", "urgent");
    private static final String PROSE =
            "The export stops after the third page and shows no error. It worked until the last update. ".repeat(4);

    @Override
    public long fill(Connection source, int rows) throws SQLException {
        Sqlite.run(source, """
                CREATE TABLE account (id TEXT PRIMARY KEY, name TEXT, domain TEXT, phone TEXT, street TEXT, city TEXT,
                    postcode TEXT, country TEXT, since TEXT, seats TEXT, active TEXT, notes TEXT);
                CREATE TABLE ticket (id TEXT PRIMARY KEY, account_id TEXT, partner_id TEXT, subject TEXT, body TEXT,
                    requester TEXT, channel TEXT, language TEXT, product TEXT, version TEXT, priority TEXT, opened TEXT,
                    minutes INTEGER, score REAL, escalated TEXT)""");
        SplittableRandom random = new SplittableRandom(6);
        int accounts = rows / 10;
        try (Inserter account = new Inserter(source, "account", 12);
                Inserter ticket = new Inserter(source, "ticket", 15)) {
            for (int i = 0; i < accounts; i++) {
                account.add(
                        key(i),
                        "Company " + i,
                        "company" + i + ".example",
                        "+49 30 " + random.nextInt(9_999_999),
                        "Hauptstra\u00dfe " + random.nextInt(200),
                        "City " + random.nextInt(900),
                        "0" + random.nextInt(1000, 9999),
                        "DE",
                        LocalDate.ofEpochDay(random.nextInt(12_000, 20_000)).toString(),
                        Integer.toString(random.nextInt(1, 500)),
                        yesOrNo(random),
                        i % 3 == 0 ? prose(random) : null);
            }
            for (int i = accounts; i < rows; i++) {
                ticket.add(
                        key(i),
                        key(random.nextInt(accounts)),
                        i % 4 == 0 ? key(random.nextInt(accounts)) : null,
                        "Problem " + i,
                        prose(random),
                        "user" + random.nextInt(rows) + "@example.com",
                        i % 2 == 0 ? "mail" : "web",
                        "de-DE",
                        "Product " + random.nextInt(40),
                        "4." + random.nextInt(30),
                        PRIORITIES.get(random.nextInt(PRIORITIES.size())),
                        Instant.ofEpochSecond(random.nextLong(1_500_000_000, 1_700_000_000))
                                .toString(),
                        random.nextInt(600),
                        random.nextInt(50) / 10.0,
                        yesOrNo(random));
            }
        }
        return rows;
    }

    private static String key(int index) {
        SplittableRandom bits = new SplittableRandom(index);
        return new UUID(bits.nextLong(), bits.nextLong()).toString();
    }

    private static String prose(SplittableRandom random) {
        return PROSE.substring(0, random.nextInt(40, PROSE.length()));
    }

    private static String yesOrNo(SplittableRandom random) {
        return random.nextBoolean() ? "yes" : "no";
    }

    @Override
    public String targetSchema() {
        return """
                CREATE TABLE company (id INTEGER PRIMARY KEY, name TEXT NOT NULL, domain TEXT, phone TEXT, street TEXT,
                    city TEXT, postcode TEXT, country TEXT, since TEXT, seats INTEGER, active INTEGER, notes TEXT);
                CREATE TABLE issue (id INTEGER PRIMARY KEY, account_id INTEGER NOT NULL REFERENCES company,
                    partner_id INTEGER REFERENCES company, subject TEXT NOT NULL, body TEXT, requester TEXT, channel TEXT,
                    language TEXT, product TEXT, version TEXT, priority TEXT, opened INTEGER, minutes INTEGER, score REAL,
                    escalated INTEGER)""";
    }

    @Override
    public List<String> contents() {
        return List.of("""
                SELECT json_array(name, domain, phone, street, city, postcode, country, since, seats, active, notes)
                FROM company""", """
                SELECT json_array(a.name, p.name, subject, body, requester, channel, language, product, version, priority,
                    opened, minutes, score, escalated)
                FROM issue JOIN company a ON a.id = account_id LEFT JOIN company p ON p.id = partner_id""");
    }

    @Override
    public Migration coax(Database source, Database target) {
        return new MovesImpl().desk(OldDesk.in(source), NewDesk.in(target));
    }

    @Override
    public void jdbc(Connection source, Connection target) throws SQLException {
        DeskProgram.run(source, target);
    }

    @Override
    public List<Step> springBatch(Steps steps) {
        return new MapStructDeskImpl().steps(steps);
    }
}
