package dev.coax.migrate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.migrate.Shop.Category;
import dev.coax.migrate.Shop.Document;
import dev.coax.migrate.Shop.Entry;
import dev.coax.migrate.Shop.Party;
import dev.coax.migrate.Shop.Thing;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EmbeddedTest extends ShopCase {
    private static final Party BUYER = new Party("leaf", null, new Party("root", null, null));

    private static Thing tea(int cents) {
        return new Thing("T1", new Category("tea"), cents);
    }

    private Migration unpack(Document... documents) {
        return Shop.MOVES
                .unpack(new Shop_DocumentsImpl(() -> Stream.of(documents)), Shop.renewed(target))
                .rejects(rejects());
    }

    @Test
    void valuesBecomeRecordsOnceAndFollowTheirDocument() {
        Entry one = new Entry(tea(450), 1);
        Document first = new Document("a", BUYER, List.of(one, new Entry(tea(450), 2)), List.of(tea(450), tea(450)));
        unpack(first).run();

        assertThat(unpack(first).run().count(Result.CREATED)).isZero();
        assertThat(unpack(first).verify().findings()).isEmpty();
        assertThat(content())
                .containsExactly(
                        "root via -",
                        "leaf via root",
                        "T1 tea 450",
                        "sale to leaf",
                        "leaf buys 1 T1",
                        "leaf buys 2 T1",
                        "leaf gets T1",
                        "leaf gets T1");

        unpack(new Document("a", BUYER, List.of(new Entry(tea(500), 7)), List.of()))
                .deleting()
                .run();
        assertThat(content())
                .containsExactly("root via -", "leaf via root", "T1 tea 500", "sale to leaf", "leaf buys 7 T1");
    }

    @Test
    void oneNaturalKeyWithTwoValuesIsTold() {
        Document document = new Document("a", BUYER, List.of(new Entry(tea(450), 1), new Entry(tea(9), 2)), List.of());

        assertThat(told(failing(unpack(document)))).singleElement().asString().contains("natural key", "other values");
    }

    @Test
    void theSameIdTwiceIsOneRecordOnlyIfItsValuesAgree() {
        Document document = new Document("a", BUYER, List.of(), List.of());
        assertThat(unpack(document, document).run().count(Shop.Purchase.class, Result.CREATED))
                .isEqualTo(1);

        Document other = new Document("a", new Party("other", null, null), List.of(), List.of());
        assertThat(failing(unpack(document, other)).count(Result.REJECTED)).isPositive();
        assertThat(content()).containsExactly("root via -", "leaf via root", "sale to leaf");
    }
}
