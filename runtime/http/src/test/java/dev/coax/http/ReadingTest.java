package dev.coax.http;

import static dev.coax.http.Items.all;
import static dev.coax.http.Items.array;
import static dev.coax.http.Items.ids;
import static dev.coax.http.Items.range;
import static dev.coax.http.Items.told;
import static dev.coax.http.Server.json;
import static dev.coax.http.Server.ok;
import static dev.coax.http.Server.reply;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.coax.Identifier;
import dev.coax.http.Items.Item;
import dev.coax.runtime.ChangeFeed;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Ids;
import dev.coax.runtime.LinkLookup;
import dev.coax.runtime.Unreadable;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ReadingTest {
    @RegisterExtension
    final Server server = new Server();

    record Line(
            @Identifier Long id,
            @Identifier(Item.class) @JsonProperty("item_id") Long itemId,
            int count,
            BigDecimal price) {}

    record Seat(@Identifier String row, @Identifier int number) {}

    record Device(@Identifier UUID id) {}

    @Test
    void bindsStrictlyAndGoesOnPastABadRecord() {
        server.answer(ok("""
                [{'id':1,'count':1,'price':0.10000000000000000000010}, {'id':2,'count':1.5},
                 {'id':3}, {'id':4,'count':1,'count':2}, null, {'id':6,'count':6,'é':'ü'}]"""));
        Resource<Line> lines = server.api().paging(Paging.none()).resource("/lines", Line.class);
        List<Unreadable> bad = new ArrayList<>();
        assertThat(lines.pull(bad::add))
                .containsExactly(
                        new Line(1L, null, 1, new BigDecimal("0.10000000000000000000010")),
                        new Line(6L, null, 6, null));
        assertThat(bad).extracting(Unreadable::id).containsExactly("2", "3", "4", null);
        assertThatThrownBy(() -> all(lines))
                .isInstanceOf(CoercionException.class)
                .hasMessageStartingWith("GET /lines, page 1, record 2 (id 2), count: 1.5 does not fit an int");
        assertThat(lines.nameOf("itemId")).isEqualTo("item_id");
    }

    @Test
    void aBrokenReplyIsNeverAnEmptyList() {
        Resource<Item> items = Items.of(server.api().paging(Paging.none()));
        for (String body : List.of("", "[{'id':1},", "[] []", "<p>")) {
            server.answer(ok(body));
            assertThatThrownBy(() -> all(items)).hasMessage("GET /items answered 200 with no well-formed JSON");
        }
        server.answer(reply(404, "{'message':'Not Found'}"));
        assertThatThrownBy(() -> all(items)).hasMessage("GET /items answered 404: message: Not Found");
    }

    @Test
    void escapesIdsAndLeavesOutThoseThatAreMissing() {
        server.answer(ok("{'id':'a/b?c#d é+%'}"), reply(404, ""), ok("{'id':'x','object':'item','deleted':true}"));
        assertThat(Items.of(server.api()).pullId(List.of("a/b?c#d é+%", "../x", "x", "x")))
                .containsExactly(new Item("a/b?c#d é+%", null));
        assertThat(server.calls())
                .containsExactly("GET /items/a%2Fb%3Fc%23d%20%C3%A9%2B%25", "GET /items/..%2Fx", "GET /items/x");
    }

    @Test
    void anIdNeverAddressesTheCollection() {
        Resource<Item> items = Items.of(server.api());
        List<Unreadable> bad = new ArrayList<>();
        assertThat(items.pullId(List.of("", ".", ".."), bad::add)).isEmpty();
        assertThat(bad).hasSize(3);
        assertThat(told(items.delete(List.of("", "..")))).allMatch(it -> it.contains("is empty or only dots"));
        assertThat(server.calls()).isEmpty();
    }

    @Test
    void anotherRecordIsNotTakenForTheOneAskedFor() {
        server.answer(ok("{'data':{'id':'7'}}"));
        assertThatThrownBy(() -> Items.of(server.api()).pullId(List.of("7"))).hasMessageContaining("recordAt");
        assertThat(Items.of(server.api()).recordAt("/data").pullId(List.of("7")))
                .hasSize(1);
    }

    @Test
    void spellsIdsAsAConnectorDoes() {
        server.answer(ok("{'row':'a,b','number':3}"));
        assertThat(server.api()
                        .resource("/seats", Seat.class)
                        .get("/rows/{row}/seats/{number}")
                        .pullId(List.of(Ids.join("a,b", "3"))))
                .containsExactly(new Seat("a,b", 3));
        assertThat(server.calls()).containsExactly("GET /rows/a%2Cb/seats/3");

        UUID id = new UUID(-1, -1);
        server.answer(ok("{'id':'" + id.toString().toUpperCase(Locale.ROOT) + "'}"));
        assertThat(server.api().resource("/devices", Device.class).pullId(List.of(id.toString())))
                .containsExactly(new Device(id));
    }

    @Test
    void readsManyIdsInFewCalls() {
        server.answer(sent -> ok(array(sent.parameters("id").reversed())));
        Resource<Item> items = Items.of(server.api().paging(Paging.link())).getMany("/items?a=b&id={id*}", 100);
        List<String> ids = range(1, 250).stream().map(String::valueOf).toList();
        assertThat(items.pullId(ids)).extracting(Item::id).containsExactlyInAnyOrderElementsOf(ids);
        assertThat(server.calls()).hasSize(3);

        assertThat(items.pullId(ids.stream().map(id -> id + "0".repeat(200)).toList()))
                .hasSize(250);
        assertThat(server.sent).allMatch(sent -> sent.target().length() < 8000);
    }

    @Test
    void readsABatchAsHubSpotGivesIt() {
        server.answer(
                reply(
                        207,
                        "{'results':[{'id':'2','properties':{'name':'b','id':'other'}}],'errors':[{'category':'OBJECT_NOT_FOUND'}]}"));
        Resource<Item> items = Items.of(server.api()
                        .paging(Paging.cursor("after", "/paging/next/after")
                                .size("limit", 100)
                                .at("/results")))
                .nestedIn("properties")
                .getMany(json("POST /items/batch/read\n{'properties':['name'],'inputs':[{'id':'{id*}'}]}"), 100);
        assertThat(items.pullId(List.of("1\"", "2"))).containsExactly(new Item("2", "b"));
        assertThat(server.calls())
                .containsExactly("POST /items/batch/read {'properties':['name'],'inputs':[{'id':'1\\''},{'id':'2'}]}");
    }

    @Test
    void withoutGetItReadsTheListOnce() {
        server.answer(ok(array(range(1, 5))));
        assertThat(ids(Items.of(server.api().paging(Paging.none())).withoutGet().pullId(List.of("4", "2", "9"))))
                .containsExactly(2, 4);
        assertThat(server.calls()).hasSize(1);
    }

    @Test
    @SuppressWarnings("unchecked")
    void looksUpLinksOnlyWhereDeclared() {
        server.answer(ok("[{'id':1,'item_id':7,'count':0},{'id':2,'item_id':9,'count':0},{'id':3,'count':0}]"));
        Resource<Line> lines = server.api().paging(Paging.link()).resource("/lines", Line.class);
        assertThat(lines).isNotInstanceOf(LinkLookup.class);
        LinkLookup<Line> lookup =
                (LinkLookup<Line>) lines.lookup("itemId", "/lines?item={id,}").withoutDeletes();
        assertThat(lookup.pullLinked(List.of("itemId"), List.of("7", "8")))
                .extracting(Line::id)
                .containsExactly(1L);
        assertThat(server.calls()).containsExactly("GET /lines?item=7,8");
    }

    @Test
    void changesStartFromTheServersClock() {
        server.answer(ok("[{'id':1}]"));
        Resource<Item> items =
                Items.of(server.api().paging(Paging.link())).changes("/items?since={since}&s={since:seconds}");
        assertThat(Items.of(server.api()).canPullChanged()).isFalse();

        ChangeFeed.Changed<Item> changed = items.pullChanged("2001-02-03T04:10:07Z", Reader.REFUSE);
        assertThat(changed.cursor().get()).as("before the end").isEqualTo("2001-02-03T04:10:07Z");
        assertThat(changed.records()).hasSize(1);
        assertThat(server.calls()).containsExactly("GET /items?since=2001-02-03T04%3A05%3A06Z&s=981173106");
        assertThat(Instant.parse(changed.cursor().get()))
                .isBetween(Instant.parse("2020-01-01T00:00:00Z"), Instant.now());

        assertThat(items.pullChanged(null, Reader.REFUSE).records()).hasSize(1);
        assertThat(server.calls()).containsExactly("GET /items");
    }

    @Test
    void theCursorIsNeverFromOurOwnClock() throws IOException {
        assertThat(Instant.parse(cursorAfter("Date: Fri, 01 Jan 2010 12:00:00 GMT\r\n")))
                .isBetween(Instant.parse("2010-01-01T11:59:00Z"), Instant.parse("2010-01-01T12:00:00Z"));
        assertThat(cursorAfter("")).isEqualTo("2001-01-01T00:00:00Z");
    }

    /** The JDK's server always sends its own date. */
    private static String cursorAfter(String dateHeader) throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.ofLiteral("127.0.0.1"))) {
            ChangeFeed.Changed<Item> changed = Items.of(Api.at("http://127.0.0.1:" + socket.getLocalPort())
                            .retries(0)
                            .paging(Paging.none()))
                    .changes("/items?since={since}")
                    .pullChanged("2001-01-01T00:00:00Z", Reader.REFUSE);
            CompletableFuture<List<Item>> read = CompletableFuture.supplyAsync(changed.records()::toList);
            socket.setSoTimeout(20_000);
            try (Socket connection = socket.accept()) {
                assertThat(connection.getInputStream().read()).isEqualTo('G');
                connection
                        .getOutputStream()
                        .write(("HTTP/1.1 200 OK\r\n" + dateHeader + "Content-Length: 2\r\n\r\n[]")
                                .getBytes(StandardCharsets.UTF_8));
                assertThat(read.join()).isEmpty();
            }
            return changed.cursor().get();
        }
    }

    @Test
    void aCappedSearchWithEqualTimesIsReadWhole() {
        server.answer(sent -> {
            int after = Integer.parseInt(sent.json().at("/filters/1/value").asString())
                    + sent.json().path("after").asInt(0);
            int end = Math.min(after + sent.json().get("limit").asInt(), 12_000);
            String next = sent.json().has("byCursor") && end < 10_000 ? ",'paging':{'next':{'after':" + end + "}}" : "";
            int total = sent.json().has("byCursor") ? 12_000 : 12_000 - after;
            return ok("{'total':" + total + ",'results':" + array(range(after + 1, end)) + next + '}');
        });
        String search = "POST /items/search\n{'filters':[{'value':'{since:millis}'},{'value':'%s'}]%s}";
        Resource<Item> byId = Items.of(server.api())
                .changes(
                        json(search.formatted("{last}", "")),
                        Paging.afterLastId("last").from("0").size("limit", 2000).at("/results"));
        assertThat(byId.pullChanged("2027-01-01T00:00:00Z", Reader.REFUSE)
                        .records()
                        .count())
                .isEqualTo(12_000);
        assertThat(server.calls()).hasSize(7);

        Resource<Item> byCursor = byId.changes(
                json(search.formatted("0", ",'byCursor':true")),
                Paging.cursor("after", "/paging/next/after").size("limit", 2000).at("/results"));
        assertThatThrownBy(() -> byCursor.pullChanged("2027-01-01T00:00:00Z", Reader.REFUSE)
                        .records()
                        .toList())
                .hasMessageContaining("counts 12000 but gave 10000");
    }

    @Test
    @SuppressWarnings("unchecked")
    void aRecordUnderItsOwnersPathNeedNotNameIt() {
        server.answer(ok("[{'id':1,'count':0}]"), ok("[{'id':2,'count':0}]"));
        LinkLookup<Line> lookup = (LinkLookup<Line>) server.api()
                .paging(Paging.link())
                .resource("/lines", Line.class)
                .lookup("itemId", "/items/{id}/lines");
        assertThat(lookup.pullLinked(List.of("itemId"), List.of("7", "8")))
                .containsExactly(new Line(1L, 7L, 0, null), new Line(2L, 8L, 0, null));
    }
}
