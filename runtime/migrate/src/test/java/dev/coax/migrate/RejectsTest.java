package dev.coax.migrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class RejectsTest extends ShopCase {
    @Test
    void badRecordTakesItsDependantsAlongUntilItIsFixed() throws Exception {
        source.execute("UPDATE product SET cents = 'much' WHERE id = 8");

        Report report = failing(migration());

        assertThat(told(report))
                .containsExactly(
                        "rejected: product 8, cents: \"much\" is not a number",
                        "rejected: line 1, product_id: Depends on product 8, which was not migrated",
                        "rejected: gift 200,8, product_id: Depends on product 8, which was not migrated");
        assertThat(Files.readAllLines(rejects()))
                .hasSize(3)
                .first()
                .asString()
                .startsWith("{\"result\":\"rejected\",\"type\":\"Product\",\"id\":\"8\",\"problems\":[\"product 8");
        assertThat(content()).hasSize(10);

        source.execute("UPDATE product SET cents = 900 WHERE id = 8");
        assertThat(migration().run().count(Result.CREATED)).isEqualTo(3);
        assertThat(content()).containsExactlyInAnyOrderElementsOf(Shop.MIGRATED);
        assertThat(rejects()).doesNotExist();
    }

    @Test
    void namesDanglingLinksAndValuesThatDoNotFit() {
        source.execute("""
                INSERT INTO line VALUES (4, 999, 7, 1), (5, 100, 7, 3000000000);
                INSERT INTO product VALUES (9, 'X', 77, 1); INSERT INTO gift VALUES (100, NULL)""");

        assertThat(told(failing(migration())))
                .hasSize(4)
                .contains(
                        "rejected: product 9, category_id: \"77\" is not the id of any Category",
                        "rejected: line 4, purchase_id: \"999\" is not the id of any Purchase")
                .anyMatch(line -> line.startsWith("rejected: line 5, amount: 3000000000"));
        assertThat(content()).containsExactlyInAnyOrderElementsOf(Shop.MIGRATED);
    }

    @Test
    void rejectedChangeIsNoDeletion() {
        migration().run();
        source.execute("UPDATE line SET amount = 'x' WHERE id = 1; UPDATE gift SET product_id = 'x' WHERE rowid = 3");

        assertThat(failing(migration().deleting()).count(Result.DELETED)).isZero();
        assertThat(content()).hasSize(13);
    }

    @Test
    void atomicRunWritesAllOrNothing() {
        source.execute("UPDATE product SET cents = 0 WHERE id = 8");

        Report report = failing(migration().atomic());

        assertThat(report.isRolledBack()).isTrue();
        assertThat(report.count(Result.CREATED)).isZero();
        assertThat(told(report).getFirst()).contains("product 8", "CHECK");
        assertThat(content()).isEmpty();

        source.execute("UPDATE product SET cents = 900 WHERE id = 8");
        migration().atomic().run();
        assertThat(content()).containsExactlyInAnyOrderElementsOf(Shop.MIGRATED);
        assertThat(migration().run().count(Result.UNCHANGED)).isEqualTo(13);
    }

    @Test
    void dryRunTellsWhatARunDoesAndWritesNothing() throws Exception {
        source.execute("UPDATE product SET cents = 0 WHERE id = 8");
        byte[] before = Files.readAllBytes(folder.resolve("new.db"));

        Report dry = migration().dryRun();

        assertThat(folder.resolve("new.db")).hasBinaryContent(before);
        assertThat(rejects()).doesNotExist();
        Report real = failing(migration());
        assertThat(dry.byName()).isEqualTo(real.byName());
        assertThat(told(dry)).isEqualTo(told(real));
    }

    @Test
    void verifyReportsEachDifferenceButNoSecret() {
        migration().run();
        assertThat(migration().verify().count(Result.UNCHANGED)).isEqualTo(13);
        target.execute("""
                UPDATE article SET cents = 1 WHERE sku = 'T1'; UPDATE buyer SET card = '5500' WHERE name = 'root';
                UPDATE buyer SET note = 'no difference'; DELETE FROM item WHERE amount = 2;
                DELETE FROM bonus WHERE rowid = 1; INSERT INTO buyer (id, name) VALUES (9, 'own')""");
        source.execute("INSERT INTO purchase VALUES (300, 20)");

        Report report = migration().verify();

        assertThat(report.isClean()).isFalse();
        assertThat(told(report))
                .containsExactlyInAnyOrder(
                        "different: customer 20, buyer.card: Differs",
                        "different: product 7, article.cents: Is 1, and should be 450",
                        "missing: purchase 300: Has not been migrated",
                        "missing: line 2: The target has no item 2",
                        "missing: gift 100,7: The target has no such row in bonus",
                        "extra: buyer 9: Stands for no record of the source");
    }

    @Test
    void neverWritesRejectsOverAnotherFile() {
        assertThatThrownBy(migration().rejects(folder.resolve("old.db"))::run).hasMessageContaining("something else");
        assertThat(content()).isEmpty();
    }
}
