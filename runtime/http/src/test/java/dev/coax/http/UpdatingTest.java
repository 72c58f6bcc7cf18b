package dev.coax.http;

import static dev.coax.http.Items.named;
import static dev.coax.http.Items.told;
import static dev.coax.http.Server.ok;
import static dev.coax.http.Server.reply;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.coax.Identifier;
import dev.coax.http.WritingTest.Comment;
import dev.coax.http.WritingTest.Customer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class UpdatingTest {
    @RegisterExtension
    final Server server = new Server();

    record Place(String city) {}

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record Person(
            @Identifier @Nullable Long id,
            @JsonProperty("full_name") @Nullable String name,
            List<String> tags,
            @JsonUnwrapped Place place) {}

    @Test
    void aMoveThatTheApiIgnoresIsTold() {
        server.answer(sent -> sent.method().equals("PATCH")
                ? ok("{'id':8}")
                : ok(sent.target().startsWith("/issues/3/") ? "[{'id':8},{'id':9}]" : "[]"));
        Resource<Comment> comments =
                server.api().resource("/issues/comments", Comment.class).create("/issues/{issueNumber}/comments");
        assertThat(told(comments.update(
                        List.of("8", "9", "8"),
                        List.of(new Comment(null, 3L, "a"), new Comment(null, 3L, "a"), new Comment(null, 4L, "a")),
                        Set.of("issueNumber"))))
                .containsExactly(
                        "done 8", "done 9", "done 8 [issueNumber: The record has not moved to where this points]");
        assertThat(server.calls()).containsOnlyOnce("GET /issues/3/comments");

        // Gitea pages its other lists, but gives all of this one for any page.
        assertThat(told(comments.list("/issues/comments", Paging.page("page"))
                        .update(List.of("8"), List.of(new Comment(null, 3L, "a")), Set.of("issueNumber"))))
                .containsExactly("done 8");
    }

    @Test
    void aPatchHasOnlyTheNamedPropertiesEvenIfEmpty() {
        server.answer(reply(204, ""), reply(204, ""), reply(404, ""), ok("{'full_name':'Ann'}"));
        Resource<Person> people = server.api().resource("/people", Person.class);
        List<Person> person = List.of(new Person(null, null, List.of(), new Place("Oslo")));
        assertThat(told(people.update(List.of("1"), person, Set.of("id", "name", "tags"))))
                .containsExactly("done 1");
        assertThat(told(people.update(List.of("1"), person, Set.of("place")))).containsExactly("done 1");
        assertThat(server.calls())
                .containsExactly("PATCH /people/1 {'full_name':null,'tags':[]}", "PATCH /people/1 {'city':'Oslo'}");
        assertThat(told(people.update(List.of("2"), person, Set.of("name"))))
                .containsExactly("refused [PATCH /people/{id} answered 404]");
        assertThat(told(people.update(List.of("1"), person, Set.of("name"))).getFirst())
                .contains("still has a value that the update cleared");
        assertThatThrownBy(() -> people.update(List.of("1"), person, Set.of("nome")))
                .hasMessage("Person has no property nome");
    }

    @Test
    void aPutKeepsWhatIsStoredEvenInARace() {
        server.answer(
                ok("{'id':1,'name':'old','weight':1.10}").with("ETag", "\"v1\""),
                reply(412, ""),
                ok("{'id':1,'name':'old','weight':1e400,'more':{'a':[null]}}").with("ETag", "\"v2\""),
                reply(204, ""),
                reply(404, ""));
        assertThat(told(Items.of(server.api())
                        .update("PUT /items/{id}")
                        .update(List.of("1", "2"), named("new", "x"), Set.of("name"))))
                .containsExactly("done 1", "refused [GET /items/{id} finds no such record]");
        assertThat(server.sent.get(3).header("If-Match")).isEqualTo("\"v2\"");
        assertThat(server.calls())
                .hasSize(5)
                .contains("PUT /items/1 {'id':1,'name':'new','weight':1e400,'more':{'a':[null]}}");
    }

    @Test
    void aPutInAnEnvelopeKeepsWhatIsStored() {
        server.answer(ok("{'item':{'id':1,'name':'old','weight':2}}"));
        Items.of(server.api())
                .recordAt("/item")
                .nestedIn("item")
                .update("PUT /items/{id}")
                .update(List.of("1"), named("new"), Set.of("name"));
        assertThat(server.calls()).endsWith("PUT /items/1 {'id':1,'item':{'name':'new','weight':2}}");
    }

    @Test
    void aRecordThatIsKnownByItsNameCanBeRenamed() {
        server.answer(ok("{'name':'new'}"), ok("{'name':'fixed'}"), ok("{}"), reply(204, ""), reply(404, ""));
        assertThat(told(Items.of(server.api())
                        .idAt("name")
                        .update(
                                List.of("old", "fixed", "same", "a"),
                                named("new", "other", "same", "b"),
                                Set.of("name"))))
                .containsExactly(
                        "done new",
                        "done fixed [name: The record did not take the id that was sent]",
                        "done same",
                        "done b");
        assertThat(server.calls()).contains("PATCH /items/old {'name':'new'}", "PATCH /items/same {}");
    }

    @Test
    void anEntryThatLeftAMapIsRemovedWhereTheApiMerges() {
        Server.Answer merged = ok("{'id':'1','metadata':{'a':'1','b':'2'}}");
        server.answer(merged, ok("{'id':'1','metadata':{'a':'1'}}"), merged);
        Customer customer = new Customer(null, null, List.of(), Map.of("a", "1"));
        assertThat(told(server.api()
                        .resource("/customers", Customer.class)
                        .update(List.of("1", "1"), List.of(customer, customer), Set.of("metadata"))))
                .containsExactly("done 1", "done 1 [metadata: The reply still has an entry that the update took away]");
        assertThat(server.calls())
                .hasSize(4)
                .startsWith(
                        "PATCH /customers/1 {'metadata':{'a':'1'}}",
                        "PATCH /customers/1 {'metadata':{'a':'1','b':null}}");
    }
}
