package dev.coax.http;

import static dev.coax.http.Items.named;
import static dev.coax.http.Items.push;
import static dev.coax.http.Items.told;
import static dev.coax.http.Server.ok;
import static dev.coax.http.Server.reply;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.http.Items.Item;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DoubtTest {
    @RegisterExtension
    final Server server = new Server();

    @Test
    void aPushInDoubtWaitsForAPerson() {
        server.answer(Server.LOST, ok("{'id':1}"), ok("{'id':2}"));
        Resource<Item> items = Items.of(server.api());
        assertThatThrownBy(() -> items.push(named("a"))).hasMessageContaining("1: in doubt");
        assertThatThrownBy(() -> items.push(named("b", "a"))).hasMessageContaining("2: in doubt. An earlier push");
        assertThat(server.calls()).hasSize(1);
        assertThat(items.inDoubt()).isEqualTo(named("a"));

        items.forget(items.inDoubt().getFirst());
        assertThat(items.pushId(named("b", "a"))).containsExactly("1", "2");
        assertThatThrownBy(() -> items.forget(new Item(null, "a"))).hasMessageContaining("not in doubt");
    }

    @Test
    void aPushInDoubtGoesAgainUnderItsKey() {
        server.answer(Server.LOST, reply(401, ""), ok("{'id':1}"), ok("{'id':2}"));
        Resource<Item> items = Items.of(server.api().retries(0).idempotencyKeys("Key", Duration.ofHours(1)));
        for (int i = 0; i < 2; i++) {
            assertThatThrownBy(() -> items.push(named("a"))).hasMessageContaining("1: in doubt");
        }
        assertThat(items.pushId(named("a", "a"))).containsExactly("1", "2");
        List<String> keys = server.sent.stream().map(sent -> sent.header("Key")).toList();
        assertThat(keys.subList(0, 3)).containsOnly(keys.getFirst()).doesNotContain(keys.getLast());
        assertThat(items.inDoubt()).isEmpty();
    }

    @Test
    void anOutageStopsTheWritingUntilItIsOver() {
        server.answer(reply(502, ""));
        Resource<Item> items = Items.of(server.api().retries(0));
        assertThat(push(items, named("a", "b"))).allMatch(it -> it.startsWith("in doubt"));
        assertThat(push(items, named("c", "d", "e")))
                .startsWith("in doubt: POST /items answered 502")
                .endsWith("stopped: The writing was stopped: 3 calls in a row ended in doubt, and a read fails too. "
                        + "POST /items answered 502");
        assertThat(told(items.delete(List.of("1"))).getFirst()).startsWith("stopped");
        assertThat(server.calls()).filteredOn(it -> !it.startsWith("GET")).hasSize(3);

        server.answer(ok("{'id':1}"));
        assertThat(push(items, named("d"))).containsExactly("done 1");
    }

    @Test
    void recordsThatBreakTheServerDoNotStopTheRest() {
        server.answer(sent -> sent.body().contains("bad") ? reply(500, "") : ok("{'id':1}"));
        assertThat(push(Items.of(server.api()), named("bad", "bad", "bad", "bad", "good")))
                .endsWith("in doubt: POST /items answered 500", "done 1");
    }

    @Test
    void aWrongDeclarationLeavesFewRecordsInDoubt() {
        server.answer(reply(201, "{'data':{'id':1}}"));
        assertThat(push(Items.of(server.api()), named("a", "b", "c", "d", "e")).getLast())
                .startsWith("stopped")
                .endsWith("(see idAt and recordAt)");
        assertThat(server.calls()).hasSize(3);
    }
}
