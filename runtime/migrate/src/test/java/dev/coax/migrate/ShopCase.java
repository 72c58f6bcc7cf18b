package dev.coax.migrate;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.coax.jdbc.Database;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A shop to migrate, and an empty database to take it. */
abstract class ShopCase {
    @TempDir
    Path folder;

    Database source;
    Database target;

    @BeforeEach
    void open() {
        source = Sql.sqlite(folder.resolve("old.db"), Shop.OLD_TABLES);
        target = Sql.sqlite(folder.resolve("new.db"), Shop.NEW_TABLES);
    }

    @AfterEach
    void close() {
        source.close();
        target.close();
    }

    Migration migration() {
        return migration(Shop.old(source));
    }

    Migration migration(Shop.Old from) {
        return Shop.MOVES.move(from, Shop.renewed(target)).rejects(rejects());
    }

    Path rejects() {
        return folder.resolve("rejects.jsonl");
    }

    List<String> content() {
        return Sql.column(target, Shop.CONTENT);
    }

    static Report failing(Job<?> job) {
        return catchThrowableOfType(IncompleteException.class, job::run).report();
    }

    static List<String> told(Report report) {
        return report.findings().stream().map(Finding::toString).toList();
    }
}
