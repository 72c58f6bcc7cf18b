package dev.coax.migrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.coax.jdbc.Database;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RerunTest extends ShopCase {
    @Test
    void movesEverythingInLinkOrder() {
        Report report = migration().run();

        assertThat(content()).containsExactlyInAnyOrderElementsOf(Shop.MIGRATED);
        assertThat(report.count(Result.CREATED)).isEqualTo(13);
        assertThat(report.notCarried()).containsExactly("Shop.CustomerRow.version");
        assertThat(migration().targetIdOf(Shop.Customer.class, "20")).contains("1");
        assertThat(rejects()).doesNotExist();
    }

    @Test
    void secondRunLeavesTheTargetAsItIs() throws Exception {
        migration().run();
        byte[] before = Files.readAllBytes(folder.resolve("new.db"));

        Report report = migration().run();

        assertThat(report.count(Result.UNCHANGED)).isEqualTo(13);
        assertThat(folder.resolve("new.db")).hasBinaryContent(before);
    }

    @Test
    void updatesWhatChangedAndKeepsColumnsThatItDoesNotWrite() {
        migration().run();
        target.execute("UPDATE buyer SET note = 'kept'");
        source.execute(
                "UPDATE customer SET referrer_id = NULL WHERE id = 10; UPDATE category SET name = 'mugs' WHERE id = 2");

        Report report = migration().run();

        assertThat(report.count(Result.UPDATED)).isEqualTo(2);
        assertThat(content()).hasSize(13).contains("leaf via -", "C1 mugs 900");
        assertThat(Sql.column(target, "SELECT note FROM buyer")).containsOnly("kept");
    }

    @Test
    void reportsDeletionsAndMakesThemOnlyWhenAsked() {
        migration().run();
        source.execute("""
                DELETE FROM purchase WHERE id = 100; DELETE FROM line WHERE purchase_id = 100;
                DELETE FROM gift WHERE purchase_id = 100; DELETE FROM customer WHERE id IN (10, 30)""");

        assertThat(told(migration().run())).hasSize(7).contains("gone: customer 10: Is no longer in the source");
        assertThat(content()).hasSize(13);

        assertThat(migration().deleting().run().count(Result.DELETED)).isEqualTo(7);
        assertThat(content()).hasSize(6).noneMatch(line -> line.contains("leaf"));
        assertThat(migration().run().findings()).isEmpty();
    }

    @Test
    void deletesOneOfTwoEqualJoinRows() {
        migration().run();
        source.execute("DELETE FROM gift WHERE rowid = 1");

        migration().deleting().run();

        assertThat(content()).hasSize(12).containsOnlyOnce("leaf gets T1");
    }

    @Test
    void filteredRunLinksToWhatAnEarlierOneWroteAndDoesNotDeleteIt() {
        migration().run();
        source.execute("DELETE FROM customer WHERE id = 20; INSERT INTO purchase VALUES (300, 20)");

        Report report = migration().deleting().run();

        assertThat(content()).filteredOn("sale to root"::equals).hasSize(2);
        assertThat(told(report)).singleElement().asString().contains("customer 20", "still link to it");
    }

    @Test
    void readsOnlyChangesAndRetriesRejects() {
        source.execute("UPDATE customer SET version = id * 100000; UPDATE customer SET referrer_id = 5 WHERE id = 10");
        Shop.Old changes =
                Shop.old(source, source.table(Shop_CustomerRowBinding.INSTANCE).changedBy("version"));
        assertThat(failing(migration(changes)).count(Shop.Customer.class, Result.REJECTED))
                .isEqualTo(1);
        source.execute("""
                INSERT INTO customer VALUES (5, 'late', NULL, NULL, 4000000);
                UPDATE customer SET name = 'unseen' WHERE id = 20""");

        migration(changes).run();
        assertThat(content()).contains("leaf via late", "root via -");

        migration(changes).full().run();
        assertThat(content()).contains("unseen via -");
    }

    @Test
    void upsertsByNaturalKey() {
        target.execute("INSERT INTO article VALUES (50, 'T1', 'old', 1), (60, 'X', 'other', 1)");

        Report report = migration().run();

        assertThat(report.count(Shop.Product.class, Result.UPDATED)).isEqualTo(1);
        assertThat(Sql.column(target, "SELECT id || sku || shelf FROM article"))
                .containsExactly("50T1tea", "60Xother", "61C1cups");
    }

    @Test
    void rejectsNaturalKeysThatAreNotUnique() {
        target.execute("INSERT INTO article VALUES (50, 'C1', 'a', 1), (60, 'C1', 'b', 1)");
        source.execute("INSERT INTO product VALUES (9, 'T1', 2, 1)");

        for (int run = 0; run < 2; run++) {
            assertThat(told(failing(migration())))
                    .contains(
                            "rejected: product 8: More than one record of the target has its natural key (sku)",
                            "rejected: product 9: Has the same natural key (sku) as product 7");
        }
    }

    @Test
    void replacedRecordTakesOverItsNaturalKey() {
        migration().run();
        source.execute("""
                UPDATE product SET id = 9 WHERE id = 7; UPDATE line SET product_id = 9 WHERE product_id = 7;
                UPDATE gift SET product_id = 9 WHERE product_id = 7""");

        migration().deleting().run();

        assertThat(content()).containsExactlyInAnyOrderElementsOf(Shop.MIGRATED);
    }

    @Test
    void noticesThatTheTargetReusedAnId() {
        migration().run();
        source.execute("INSERT INTO customer (id, name) VALUES (50, 'top')");
        migration().run();
        target.execute("DELETE FROM buyer WHERE name = 'top'");
        source.execute("INSERT INTO customer (id, name) VALUES (60, 'heir')");

        assertThat(told(failing(migration()))).singleElement().asString().contains("customer 50", "given its id");
        migration().run();
        assertThat(content()).contains("top via -", "heir via -");
    }

    @Test
    void refusesAnotherSourceUntilToldWhatItIs() throws Exception {
        migration().run();
        Path copy = Files.copy(folder.resolve("old.db"), folder.resolve("copy.db"));

        try (Database other = Database.openSqlite(copy)) {
            Migration again = migration(Shop.old(other));
            assertThatThrownBy(again::run).hasMessageContainingAll("old.db", "copy.db", "moved()");
            assertThat(again.named("second").dryRun().count(Shop.Customer.class, Result.CREATED))
                    .isEqualTo(3);
            assertThat(again.moved().run().count(Result.UNCHANGED)).isEqualTo(13);
        }
    }

    @Test
    void journalApartMustStayWithItsTarget() throws Exception {
        Path journal = folder.resolve("journal.db");
        migration().journal(journal).run();
        source.execute("UPDATE customer SET name = 'new'");
        Path backup = Files.copy(journal, folder.resolve("backup.db"));
        assertThat(migration().journal(journal).run().count(Result.UPDATED)).isEqualTo(3);
        source.execute("UPDATE customer SET name = 'newer'");
        migration().journal(journal).run();

        assertThatThrownBy(migration()::run).hasMessageContaining("kept elsewhere");
        assertThatThrownBy(migration().journal(backup)::run).hasMessageContaining("not in step");
        assertThatThrownBy(migration().journal(folder.resolve("none.db"))::run).hasMessageContaining("not in step");
        try (Database empty = Sql.sqlite(folder.resolve("empty.db"), Shop.NEW_TABLES)) {
            Migration elsewhere = Shop.MOVES.move(Shop.old(source), Shop.renewed(empty));
            assertThatThrownBy(elsewhere.journal(journal)::run).hasMessageContaining("not in step");
        }
        assertThat(content()).hasSize(13);
    }

    @Test
    void secondRunAtTheSameTimeIsRefused() {
        List<Throwable> refusals = new ArrayList<>();
        try (Database again = Database.openSqlite(folder.resolve("new.db"))) {
            Migration rival = Shop.MOVES.move(Shop.old(source), Shop.renewed(again));
            migration()
                    .onProgress(_ -> refusals.add(catchThrowable(rival::run)))
                    .run();
        }

        assertThat(refusals)
                .isNotEmpty()
                .allMatch(refusal -> refusal.getMessage().contains("another run holds it"));
        assertThat(content()).hasSize(13);
    }

    @Test
    void progressKnowsTheTotal() {
        List<Progress> steps = new ArrayList<>();

        migration().onProgress(steps::add).run();

        assertThat(steps.getFirst().timeLeft()).isPresent();
        assertThat(steps.getLast().toString())
                .matches("Purchase.gifts: 13 of 13 read, 13 created, 0 updated, 0 rejected, [\\d,]+/s, 0:00 left");
    }
}
