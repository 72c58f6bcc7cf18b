package dev.coax.benchmarks.migrate;

import static dev.coax.benchmarks.migrate.Sqlite.text;

import com.carrotsearch.hppc.ObjectLongHashMap;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Locale;

/** The help desk in plain JDBC, in the manner of {@link ShopProgram}. */
final class DeskProgram {
    private DeskProgram() {}

    static void run(Connection source, Connection target) throws SQLException {
        ObjectLongHashMap<String> accounts = new ObjectLongHashMap<>();
        try (Inserter companies = new Inserter(target, "company", 12)) {
            Sqlite.each(source, "SELECT * FROM account", r -> {
                accounts.put(text(r, 1), companies.nextId());
                companies.add(
                        companies.nextId(),
                        text(r, 2),
                        text(r, 3),
                        text(r, 4),
                        text(r, 5),
                        text(r, 6),
                        text(r, 7),
                        text(r, 8),
                        text(r, 9),
                        r.getInt(10),
                        text(r, 11).equals("yes"),
                        text(r, 12));
            });
        }
        try (Inserter issues = new Inserter(target, "issue", 15)) {
            Sqlite.each(source, "SELECT * FROM ticket", r -> {
                String partner = text(r, 3);
                issues.add(
                        issues.nextId(),
                        accounts.get(text(r, 2)),
                        partner == null ? null : accounts.get(partner),
                        text(r, 4),
                        text(r, 5),
                        text(r, 6),
                        text(r, 7),
                        text(r, 8),
                        text(r, 9),
                        text(r, 10),
                        text(r, 11).toUpperCase(Locale.ROOT),
                        seconds(text(r, 12)),
                        r.getInt(13),
                        r.getDouble(14),
                        text(r, 15).equals("yes"));
            });
        }
    }

    // Several times as fast as Instant.parse.
    private static long seconds(String iso) {
        return LocalDateTime.of(
                        part(iso, 0, 4),
                        part(iso, 5, 7),
                        part(iso, 8, 10),
                        part(iso, 11, 13),
                        part(iso, 14, 16),
                        part(iso, 17, 19))
                .toEpochSecond(ZoneOffset.UTC);
    }

    private static int part(String text, int from, int to) {
        return Integer.parseInt(text, from, to, 10);
    }
}
