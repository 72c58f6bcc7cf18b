package dev.coax.http;

import static dev.coax.http.Items.named;
import static dev.coax.http.Items.push;
import static dev.coax.http.Items.told;
import static dev.coax.http.Server.ok;
import static dev.coax.http.Server.reply;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.Identifier;
import dev.coax.http.Items.Item;
import dev.coax.runtime.ReadRepository;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WritingTest {
    @RegisterExtension
    final Server server = new Server();

    record Issue(long id, @Identifier long number, String title) {}

    record NewIssue(
            String title,
            @Identifier(Item.class) List<Long> labels,
            @Identifier(Item.class) @Nullable Long milestone) {}

    record Comment(
            @Identifier @Nullable Long id,
            @Identifier(Issue.class) @Nullable Long issueNumber,
            String body) {}

    record Customer(
            @Identifier @Nullable String id,
            @Nullable String name,
            List<String> locales,
            Map<String, String> metadata) {}

    record Ability(@Identifier @Nullable Long id, long personId, long skillId) {}

    @Test
    void createsInOrderWithoutANullId() {
        server.answer(_ -> reply(201, "{'id':" + server.sent.size() + '}'));
        Resource<Item> items = Items.of(server.api());
        assertThat(items.pushId(List.of(new Item(null, "é"), new Item(null, null), new Item("own", "c"))))
                .containsExactly("1", "2", "3");
        assertThat(server.calls())
                .containsExactly(
                        "POST /items {'name':'é'}", "POST /items {'name':null}", "POST /items {'id':'own','name':'c'}");
        assertThat(items.batchSize()).isEqualTo(1);
        assertThat(items.keysKeptFor()).isZero();
    }

    @Test
    void aRefusalIsTheRecordsOwnAndAStopIsEverybodys() {
        server.answer(
                reply(422, "{'message':'Bad name','errors':[{'field':'name'}]}"), ok("{'id':2}"), reply(401, "no"));
        assertThat(push(Items.of(server.api()), named("a", "b", "c", "d")))
                .containsExactly(
                        "refused [POST /items answered 422: message: Bad name, errors: {field: name}]",
                        "done 2",
                        "stopped: POST /items answered 401 (not authenticated)",
                        "stopped: POST /items answered 401 (not authenticated)");
        assertThat(server.calls()).hasSize(3);
    }

    @Test
    void aFailedPushSaysWhichWereWritten() {
        server.answer(ok("{'id':1}"), ok("{'id':2}"), reply(400, "bad"));
        assertThatThrownBy(() -> Items.of(server.api()).push(named("a", "b", "c", "d", "e")))
                .isInstanceOfSatisfying(
                        WriteException.class,
                        e -> assertThat(told(e.outcomes())).hasSize(5).startsWith("done 1", "done 2"))
                .hasMessage("""
                        /items: 2 of 5 records were written
                          1-2: written
                          3: refused. POST /items answered 400: bad
                          4-5: not written. It was not sent, as another record failed""");
        assertThat(server.calls()).hasSize(3);
    }

    @Test
    void aSuccessThatNamesNoRecordIsInDoubt() {
        server.answer(
                reply(201, "{'uid':1}"),
                ok("<p>Log in</p>").with("Content-Type", "text/html"),
                reply(303, "").with("Location", "/items/1"));
        assertThat(push(Items.of(server.api()), named("a", "b", "c")))
                .containsExactly(
                        "in doubt: POST /items succeeded, but its reply has no id (see idAt and recordAt)",
                        "in doubt: POST /items answered 200 with HTML",
                        "in doubt: POST /items answered 303");
    }

    @Test
    void aRefusalInTheBodyIsNoSuccess() {
        server.answer(ok("{'ok':false}"), ok("{'errors':['taken']}"), ok("{'error':0,'errors':[]}"));
        assertThat(told(Items.of(server.api()).update(List.of("1", "2", "3"), named("a", "b", "c"), Set.of("name"))))
                .containsExactly(
                        "refused [PATCH /items/{id} answered 200, but without success]",
                        "refused [PATCH /items/{id} answered 200, but without success: errors: taken]",
                        "done 3");
    }

    @Test
    void writesAnotherMessageAndSeesADroppedLink() {
        server.answer(reply(201, "{'id':900,'number':3,'labels':[{'id':1,'name':'bug'}],'milestone':null}"));
        WriteResource<NewIssue> issues =
                server.api().resource("/issues", Issue.class).writing(NewIssue.class);
        assertThat(issues).isNotInstanceOf(ReadRepository.class);
        assertThat(push(issues, List.of(new NewIssue("a", List.of(1L), null), new NewIssue("b", List.of(1L, 99L), 5L))))
                .containsExactly(
                        "done 3",
                        "done 3 [labels: \"99\" was sent, but is not in the reply, milestone: \"5\" was sent, but is not in the reply]");
        assertThatThrownBy(() -> issues.push(List.of(new NewIssue("c", List.of(99L), null))))
                .hasMessageContaining("1: written in part");
    }

    @Test
    void updatesAPropertyAtItsOwnEndpointAndClearsAsTheApiWants() {
        server.answer(reply(201, "{'number':3,'milestone':null}"), ok("[{'id':1}]"), ok("{'milestone':{'id':5}}"));
        Resource<Issue> issues =
                server.api().resource("/issues", Issue.class).updateProperty("labels", "/issues/{id}/labels");
        List<NewIssue> issue = List.of(new NewIssue("a", List.of(1L), null));
        assertThat(told(issues.clearing("milestone", "0")
                        .writing(NewIssue.class)
                        .update(List.of("3"), issue, Set.of("labels", "milestone"))))
                .containsExactly("done 3");
        assertThat(server.calls())
                .containsExactly("PATCH /issues/3 {'milestone':0}", "PUT /issues/3/labels {'labels':[1]}");
        assertThat(told(issues.writing(NewIssue.class).update(List.of("3"), issue, Set.of("milestone"))))
                .containsExactly("done 3 [milestone: The reply still has a link that the update took away]");
    }

    @Test
    void aPropertyMayStandInThePath() {
        server.answer(ok("{'id':8}"), reply(404, ""));
        Resource<Comment> comments =
                server.api().resource("/issues/comments", Comment.class).create("/issues/{issueNumber}/comments");
        assertThat(push(
                        comments,
                        List.of(new Comment(null, 3L, "a"), new Comment(null, null, "b"), new Comment(null, 4L, "c"))))
                .containsExactly(
                        "done 8",
                        "refused [issueNumber: the value is absent, but POST /issues/{issueNumber}/comments needs it]",
                        "refused [POST /issues/{issueNumber}/comments answered 404]");
        assertThat(server.calls())
                .containsExactly("POST /issues/3/comments {'body':'a'}", "POST /issues/4/comments {'body':'c'}");
        assertThat(comments.requires("issueNumber")).isTrue();
        assertThat(comments.requires("body")).isFalse();
        assertThat(push(Items.of(server.api()), named("a"))).containsExactly("stopped: POST /items answered 404");
    }

    @Test
    void writesFormsAsStripeTakesThem() {
        server.answer(ok("{'id':'cus_1'}"));
        Resource<Customer> customers = server.api()
                .formEncoded()
                .resource("/customers", Customer.class)
                .update("POST /customers/{id}");
        List<Customer> customer = List.of(new Customer(null, null, List.of("en", "a&b=c é"), Map.of("k", "v")));
        customers.push(customer);
        assertThat(told(customers.update(List.of("cus_1"), customer, Set.of("name"))))
                .containsExactly("done cus_1");
        assertThat(push(customers, List.of(new Customer(null, "a", List.of(), Map.of("x][y", "v"))))
                        .getFirst())
                .startsWith("refused [metadata: ");
        assertThat(server.sent.getFirst().header("Content-Type")).isEqualTo("application/x-www-form-urlencoded");
        assertThat(server.calls())
                .containsExactly(
                        "POST /customers locales%5B0%5D=en&locales%5B1%5D=a%26b%3Dc%20%C3%A9&metadata%5Bk%5D=v",
                        "POST /customers/cus_1 name=");
    }

    @Test
    void aRecordThatIsGoneCountsAsDeletedButAMissingEndpointDoesNot() {
        server.answer(sent -> switch (sent.toString()) {
            case "DELETE /items/1" -> reply(204, "");
            case "GET /items/3" -> ok("{'id':3}");
            default -> reply(404, "");
        });
        assertThat(told(Items.of(server.api()).delete(List.of("1", "2", "3"))))
                .containsExactly("done null", "done null", "refused [DELETE /items/{id} answered 404]");
        assertThat(Items.of(server.api()).withoutDeletes().canDelete()).isFalse();
        assertThat(Items.of(server.api()).withoutUpdates().canUpdate()).isFalse();
    }

    @Test
    void deletesOneEqualRowForEachValue() {
        server.answer(
                ok(
                        "[{'id':1,'personId':1,'skillId':1},{'id':2,'personId':1,'skillId':2},{'id':3,'personId':1,'skillId':2}]"),
                ok("{}"));
        Resource<Ability> abilities = server.api().paging(Paging.none()).resource("/abilities", Ability.class);
        assertThat(told(abilities.deleteEqual(List.of(new Ability(null, 9, 9), new Ability(null, 1, 2)))))
                .containsExactly("done null", "done null");
        assertThat(server.calls()).containsExactly("GET /abilities", "DELETE /abilities/2");
    }

    @Test
    void concurrencyIsReachedAndNeverPassed() {
        CyclicBarrier together = new CyclicBarrier(3);
        AtomicInteger inFlight = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        server.answer(sent -> {
            most.accumulateAndGet(inFlight.incrementAndGet(), Math::max);
            assertThatNoException().isThrownBy(() -> together.await(20, TimeUnit.SECONDS));
            inFlight.decrementAndGet();
            return ok("{'id':" + sent.json().get("name") + '}');
        });
        Api api = server.api().concurrency(3);
        String[] names = "a b c d e f".split(" ", -1);
        CompletableFuture<List<String>> other =
                CompletableFuture.supplyAsync(() -> Items.of(api).pushId(named(names)));
        assertThat(Items.of(api).pushId(named(names))).containsExactly(names);
        assertThat(other.join()).containsExactly(names);
        assertThat(most).hasValue(3);
        assertThat(Items.of(api).batchSize()).isEqualTo(3);
    }

    @Test
    void theIdOfANewRecordMayBeInItsLocation() {
        server.answer(
                reply(201, "").with("Location", server.url() + "/items/a%20b"),
                reply(201, "").with("Location", "/items/9"),
                reply(202, "").with("Location", "/jobs/9"),
                reply(201, ""),
                ok("{'id':'other'}"));
        List<Item> items =
                List.of(new Item(null, "a"), new Item("own", "b"), new Item(null, "c"), new Item("own", "d"));
        assertThat(push(Items.of(server.api()), items))
                .map(it -> it.replaceFirst(":.*", ""))
                .containsExactly("done a b", "done 9", "in doubt", "done own");
        assertThat(push(Items.of(server.api()).recordAt("/data"), items.subList(3, 4))
                        .getFirst())
                .startsWith("in doubt");
    }

    @Test
    void longTextOutsideTheBasicPlaneArrivesWhole() {
        server.answer(ok("{'id':1}"));
        String text = "\uD83D\uDE00x".repeat(20_000);
        Items.of(server.api()).push(named(text));
        assertThat(server.sent.getFirst().json().get("name").asString()).isEqualTo(text);
    }
}
