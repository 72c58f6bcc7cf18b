package dev.coax.servers;

import dev.coax.http.Api;
import dev.coax.jdbc.Database;
import dev.coax.migrate.IncompleteException;
import dev.coax.migrate.Migration;
import dev.coax.migrate.Report;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;

/**
 * A migration of a company from the SQLite file in a folder, which a test can run itself or in a child process.
 *
 * @param target the URL of a database or an API
 */
record Job(Setup setup, Path folder, String target) {
    enum Setup {
        SQLITE,
        SQLITE_WITH_JOURNAL_APART,
        POSTGRES,
        API_WITH_NATURAL_KEYS,
        API_WITH_IDEMPOTENCY_KEYS,
        API_WITH_NO_KEYS;

        boolean isApi() {
            return name().startsWith("API");
        }
    }

    Path source() {
        return folder.resolve("source.sqlite");
    }

    /** Gives the report even if records were left over. */
    Report run() {
        return with(Job::reportOf);
    }

    static Report reportOf(Migration migration) {
        try {
            return migration.run();
        } catch (IncompleteException e) {
            return e.report();
        }
    }

    <R> R with(Function<Migration, R> use) {
        try (Database source = Database.openSqliteReadOnly(source());
                Database database = setup.isApi() ? null : Database.open(target)) {
            Tables from = Tables.in(source);
            Tables to = database == null ? Tables.in(api()) : Tables.in(database);
            Migration migration = setup == Setup.API_WITH_NATURAL_KEYS
                    ? new MovesImpl().club(Club.in(from), Club.in(to))
                    : new MovesImpl().company(Company.in(from), Company.in(to));
            if (setup != Setup.SQLITE && setup != Setup.POSTGRES) {
                migration = migration.journal(folder.resolve("journal.db"));
            }
            // The proxy holds back replies, never requests, so a write lands at once or not at all.
            return use.apply(migration
                    .deleting()
                    .settlingAfter(Duration.ofMillis(200))
                    .rejects(folder.resolve("rejects.jsonl")));
        }
    }

    private Api api() {
        Api api = Tables.jsonServer(URI.create(target), 10).concurrency(3);
        return setup == Setup.API_WITH_IDEMPOTENCY_KEYS
                ? api.idempotencyKeys("Idempotency-Key", Duration.ofHours(1))
                : api;
    }
}
