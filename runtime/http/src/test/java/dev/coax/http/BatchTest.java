package dev.coax.http;

import static dev.coax.http.Items.array;
import static dev.coax.http.Items.named;
import static dev.coax.http.Items.push;
import static dev.coax.http.Items.range;
import static dev.coax.http.Items.told;
import static dev.coax.http.Server.json;
import static dev.coax.http.Server.ok;
import static dev.coax.http.Server.reply;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.coax.Identifier;
import dev.coax.http.Items.Item;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class BatchTest {
    @RegisterExtension
    final Server server = new Server();

    record Account(
            @Identifier @JsonProperty("Id") @Nullable String id,
            @JsonProperty("Name") String name) {}

    private Resource<Item> hubSpot(Batch batch) {
        Batch whole = batch.in("inputs").resultsAt("/results").errorsAt("/errors");
        return Items.of(server.api()).nestedIn("properties").createMany(whole).updateMany(whole);
    }

    @Test
    void matchesUnorderedResultsByTrace() {
        server.answer(sent -> {
            List<JsonNode> traces = sent.json().findValues("trace");
            return reply(207, """
                    {'results':[{'id':'D','trace':%s},{'id':'A','trace':%s}],
                     'errors':[{'message':'Bad','context':{'trace':[%s]}}]}""".formatted(traces.get(3), traces.get(0), traces.get(1)));
        });
        List<String> outcomes =
                push(hubSpot(Batch.byTrace("/batch", 100, "trace")), named("same", "bad", "forgotten", "same"));
        assertThat(outcomes).startsWith("done A").endsWith("done D");
        assertThat(outcomes.get(1)).startsWith("refused [POST /batch refused this record: message: Bad");
        assertThat(outcomes.get(2))
                .isEqualTo(
                        "in doubt: POST /batch answered 207 with 3 results for 4 records, and none is known to be for this one");
        assertThat(server.calls().getFirst())
                .startsWith("POST /batch {'inputs':[{'properties':{'name':'same'},'trace':'");
    }

    @Test
    void matchesByKeyAndKeepsEqualKeysApart() {
        server.answer(sent -> ok(sent.json().findValues("name").reversed().stream()
                .map(name -> "{'id':'%d%s','properties':{'name':%s}}"
                        .formatted(
                                server.sent.size(),
                                name.asString("-"),
                                name.toString().toLowerCase(Locale.ROOT)))
                .collect(Collectors.joining(",", "{'results':[", "]}"))));
        assertThat(hubSpot(Batch.byKey("/batch", 100, "name")).pushId(named("A", "b", "a", "c", null, "d")))
                .containsExactly("1A", "1b", "2a", "2c", "3-", "4d");
    }

    @Test
    void updatesAndDeletesById() {
        server.answer(
                reply(207, "{'results':[{'id':'2'}],'errors':[{'message':'Gone','context':{'ids':['1']}}]}"),
                reply(204, ""));
        Resource<Item> items = hubSpot(Batch.byKey("/batch", 100, "id"))
                .deleteMany(Batch.byKey("/archive", 100, "id").in("inputs"));
        assertThat(told(items.update(List.of("1", "2"), named("a", null), Set.of("name"))))
                .containsExactly(
                        "refused [POST /batch refused this record: message: Gone, context: {ids: ***}]", "done 2");
        assertThat(told(items.delete(List.of("1", "2")))).containsExactly("done null", "done null");
        assertThat(server.calls())
                .containsExactly(
                        "POST /batch {'inputs':[{'id':'1','properties':{'name':'a'}},{'id':'2','properties':{'name':null}}]}",
                        "POST /archive {'inputs':[{'id':'1'},{'id':'2'}]}");
    }

    @Test
    void takesOrderedResultsAsSalesforceGivesThem() {
        String failed = "{'success':false,'errors':[{'statusCode':'%s'}]}";
        server.answer(
                ok("[{'id':'001A','success':true,'errors':[]}," + failed.formatted("DUPLICATE_VALUE") + ']'),
                ok("[{'id':'001C','success':true}]"),
                ok("[{'id':'001A','success':true}," + failed.formatted("ENTITY_IS_DELETED") + ']'),
                reply(404, ""));
        Resource<Account> accounts = server.api()
                .resource("/sobjects/Account", Account.class)
                .createMany(Batch.inOrder(json("/composite\n{'allOrNone':false}"), 2)
                        .in("records")
                        .adding(json("{'attributes':{'type':'Account'}}")))
                .deleteMany(Batch.inOrder("DELETE /composite?ids={id,}", 200));
        List<String> outcomes = push(
                accounts,
                Stream.of("a", "b", "c", "d")
                        .map(name -> new Account(null, name))
                        .toList());
        assertThat(outcomes)
                .startsWith(
                        "done 001A", "refused [POST /composite refused this record: {statusCode: DUPLICATE_VALUE}]");
        assertThat(outcomes.subList(2, 4))
                .allMatch(it -> it.startsWith("in doubt: POST /composite answered 200 with 1 results for 2"));
        assertThat(server.calls().getFirst())
                .isEqualTo(
                        "POST /composite {'allOrNone':false,'records':[{'attributes':{'type':'Account'},'Name':'a'},{'attributes':{'type':'Account'},'Name':'b'}]}");

        assertThat(told(accounts.delete(List.of("001A", "001B")))).containsExactly("done null", "done null");
        assertThat(server.calls()).startsWith("DELETE /composite?ids=001A,001B");
    }

    @Test
    void callsGrowWithBatchesAndABadRecordIsFoundByHalving() {
        server.answer(sent -> sent.body().contains("\"77\"")
                ? reply(400, "bad")
                : ok(array(sent.json().findValues("name"))));
        Resource<Item> items = Items.of(server.api()).createMany(Batch.inOrder("/batch", 100));
        List<String> outcomes =
                push(items, named(range(0, 999).stream().map(String::valueOf).toArray(String[]::new)));
        assertThat(outcomes)
                .isEqualTo(range(0, 999).stream()
                        .map(i -> i == 77 ? "refused [POST /batch answered 400: bad]" : "done " + i)
                        .toList());
        assertThat(server.calls()).hasSizeLessThanOrEqualTo(10 + 2 * 7);
        assertThat(items.batchSize()).isEqualTo(100);
    }

    @Test
    void aFailureThatNamesANewRecordIsNotSentAgain() {
        server.answer(reply(422, "[{'id':1},{'error':'bad'}]"), ok("[{'id':2,'status':'error'},{'error':'bad'}]"));
        Resource<Item> items = Items.of(server.api()).createMany(Batch.inOrder("/batch", 2));
        assertThat(push(items, named("a", "b", "c", "d")))
                .map(it -> it.substring(0, 8))
                .containsExactly("in doubt", "in doubt", "in doubt", "refused ");
        assertThat(server.calls()).hasSize(2);
    }

    @Test
    void aLostBatchIsInDoubtAndNotSentAgain() {
        server.answer(Server.LOST);
        Resource<Item> items = Items.of(server.api()).createMany(Batch.inOrder("/batch", 100));
        assertThat(push(items, named("a", "b"))).allMatch(it -> it.startsWith("in doubt"));
        assertThat(server.calls()).hasSize(1);
    }

    @Test
    void aKeyLetsALostBatchGoAgainAndEachHalfHasItsOwn() {
        server.answer(Server.LOST, ok("[]"), reply(400, ""), ok("[{'id':1}]"), ok("[{'id':2}]"));
        Resource<Item> items = Items.of(server.api().idempotencyKeys("Key", Duration.ofHours(1)))
                .createMany(Batch.byTrace("/batch", 100, "trace"));
        push(items, named("a", "b"));
        assertThat(push(items, named("a", "b"))).containsExactly("done 1", "done 2");
        List<String> keys = server.sent.stream().map(sent -> sent.header("Key")).toList();
        assertThat(keys.subList(0, 3)).containsOnly(keys.getFirst());
        assertThat(keys.subList(2, 5)).doesNotHaveDuplicates();
        assertThat(server.calls().subList(0, 3).stream().distinct()).hasSize(1);
        assertThat(items.keysKeptFor()).isZero();
    }

    @Test
    void manyUpdatesAreSplitAndOneThatIsGoneStopsNoOther() {
        server.answer(sent -> reply(sent.body().contains("\"250\"") ? 404 : 204, ""));
        List<String> ids = range(1, 250).stream().map(String::valueOf).toList();
        List<String> outcomes = told(Items.of(server.api())
                .updateMany(Batch.byKey("/batch", 100, "id"))
                .update(ids, named(ids.toArray(String[]::new)), Set.of("name")));
        assertThat(outcomes).endsWith("done 249", "refused [POST /batch answered 404]");
        assertThat(server.calls()).hasSizeLessThanOrEqualTo(3 + 2 * 6);
    }

    @Test
    void aFailureIsToldFromTheRecordsOwnStatus() {
        record Job(@Identifier @Nullable String id, String status) {}
        server.answer(ok("[{'id':'1','status':'error'},{'id':'2','status':400}]"));
        assertThat(told(server.api()
                        .resource("/jobs", Job.class)
                        .updateMany(Batch.inOrder("/batch", 2))
                        .update(
                                List.of("1", "2"),
                                List.of(new Job(null, "error"), new Job(null, "new")),
                                Set.of("status"))))
                .containsExactly("done 1", "refused [POST /batch refused this record: id: ***, status: 400]");
    }

    @Test
    void aDeletionWithNoResultsIsLookedUp() {
        server.answer(ok("{'count':1}"), reply(404, ""), ok("{'id':2}"));
        assertThat(told(Items.of(server.api())
                        .deleteMany(Batch.inOrder("DELETE /items?ids={id,}", 9))
                        .delete(List.of("1", "2"))))
                .map(it -> it.substring(0, 8))
                .containsExactly("done nul", "in doubt");
    }
}
