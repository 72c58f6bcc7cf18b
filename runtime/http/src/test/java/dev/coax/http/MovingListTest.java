package dev.coax.http;

import static dev.coax.http.Items.all;
import static dev.coax.http.Items.array;
import static dev.coax.http.Items.ids;
import static dev.coax.http.Items.range;
import static dev.coax.http.Server.ok;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Lists that change while they are read, in pages of 10. */
class MovingListTest {
    private static final List<Paging> BY_PLACE = List.of(Paging.offset("offset"), Paging.page("page"), Paging.link());

    @RegisterExtension
    final Server server = new Server();

    record Row(int n) {}

    private final List<Integer> stored = new CopyOnWriteArrayList<>();
    private boolean hasTotal;
    private UnaryOperator<String> spelling = page -> page;

    /** The change is told the number of each call before that is answered. */
    private void serve(int count, IntConsumer change) {
        stored.clear();
        stored.addAll(range(1, count));
        server.calls();
        server.answer(sent -> {
            change.accept(server.sent.size());
            int page = sent.number("page", 1);
            int from = Math.min(sent.number("offset", 10 * (page - 1)), stored.size());
            int to = Math.min(from + 10, stored.size());
            Server.Answer answer = ok(spelling.apply(array(List.copyOf(stored).subList(from, to))));
            String links = "<?page=%d>; rel=next, <?page=%d>; rel=last".formatted(page + 1, (stored.size() + 9) / 10);
            answer = to < stored.size() ? answer.with("Link", links) : answer;
            return hasTotal ? answer.with("X-Total-Count", stored.size()) : answer;
        });
    }

    private void serveChangingAt(int call, int count, Runnable change) {
        serve(count, number -> {
            if (number == call) {
                change.run();
            }
        });
    }

    private List<Integer> read(Paging paging) {
        return ids(all(Items.of(server.api().paging(paging))));
    }

    private List<Row> rows(Paging paging) {
        spelling = page -> page.replace("id", "n");
        return all(server.api().paging(paging).resource("/rows", Row.class));
    }

    @Test
    void withNoTotalADeletionAtAnyMomentHidesNoRecord() {
        for (Paging paging : BY_PLACE) {
            for (int call = 2; call <= 7; call++) {
                serveChangingAt(call, 21, stored::removeFirst);
                assertThat(read(paging)).containsExactlyInAnyOrderElementsOf(range(1, 21));
            }
            serveChangingAt(2, 11, stored::removeFirst);
            assertThat(read(paging)).containsExactlyInAnyOrderElementsOf(range(1, 11));
        }
    }

    @Test
    void withATotalADeletionOrAMoveToTheEndHidesNoRecord() {
        hasTotal = true;
        for (Paging paging : BY_PLACE) {
            for (Runnable change : List.<Runnable>of(stored::removeFirst, () -> stored.add(stored.removeFirst()))) {
                serveChangingAt(2, 25, change);
                assertThat(read(paging)).containsExactlyInAnyOrderElementsOf(range(1, 25));
            }
        }
    }

    @Test
    void byOffsetANewRecordDoesNotMaskADeletion() {
        hasTotal = true;
        serveChangingAt(2, 25, () -> stored.add(25 + stored.removeFirst()));
        assertThat(read(Paging.offset("offset"))).containsExactlyInAnyOrderElementsOf(range(1, 26));
    }

    @Test
    void newRecordsAtTheFrontDoubleNoneAndCostNoSecondReading() {
        serve(25, call -> {
            if (call == 2 || call == 5) {
                stored.addFirst(100 + call);
            }
        });
        assertThat(read(Paging.offset("offset"))).isEqualTo(range(1, 25));
        assertThat(server.calls()).hasSize(6);
    }

    @Test
    void theChecksCostFewCalls() {
        serve(300, _ -> {});
        assertThat(BY_PLACE.stream().map(paging -> {
                    assertThat(read(paging)).isEqualTo(stored);
                    return server.calls().size();
                }))
                .containsExactly(36, 42, 33);
        serve(5, _ -> {});
        assertThat(read(Paging.page("page"))).isEqualTo(stored);
        assertThat(server.calls()).hasSize(2);
    }

    @Test
    void aListThatNeverRestsIsAnError() {
        serve(90, _ -> stored.removeFirst());
        assertThatThrownBy(() -> read(Paging.page("page"))).hasMessageContaining("records kept moving between pages");
    }

    @Test
    void recordsWithoutIdsComeOnceOrNotInSilence() {
        for (Paging paging : BY_PLACE) {
            serve(25, _ -> {});
            assertThat(rows(paging)).extracting(Row::n).isEqualTo(stored);
            int calls = server.calls().size();
            serveChangingAt(calls - 2, 25, () -> stored.subList(0, 6).clear());
            assertThatThrownBy(() -> rows(paging)).hasMessageContaining("may have been missed");
        }
    }
}
