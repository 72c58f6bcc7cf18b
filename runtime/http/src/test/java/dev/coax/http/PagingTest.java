package dev.coax.http;

import static dev.coax.http.Items.all;
import static dev.coax.http.Items.array;
import static dev.coax.http.Items.ids;
import static dev.coax.http.Items.range;
import static dev.coax.http.Server.ok;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.http.Items.Item;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PagingTest {
    @RegisterExtension
    final Server server = new Server();

    /** 25 records, of which a page has at most 10, whatever is asked for. */
    private final List<Integer> stored = new CopyOnWriteArrayList<>(range(1, 25));

    private String page(int from) {
        return array(List.copyOf(stored).subList(Math.min(from, stored.size()), Math.min(from + 10, stored.size())));
    }

    private List<Integer> read(Paging paging) {
        return ids(all(Items.of(server.api().paging(paging))));
    }

    @Test
    void followsLinks() {
        server.answer(sent -> {
            int from = sent.number("from", 0);
            String next = from == 0 ? server.url() + "/items?from=10&a=b,c" : "?from=20";
            return ok(page(from))
                    .with(
                            "Link",
                            "</items>; title=\"a, <b>; rel=next\"; rel=first"
                                    + (from < 20 ? ", <" + next + ">; REL=\"other NEXT\"" : ""));
        });
        assertThat(read(Paging.link().size("limit", 100))).isEqualTo(stored);
        assertThat(server.calls())
                .containsExactly("GET /items?limit=100", "GET /items?from=10&a=b,c", "GET /items?from=20");
    }

    @Test
    void aShortPageIsNotTheEnd() {
        server.answer(sent -> ok(page(10 * (sent.number("page", 0) - 1))));
        assertThat(read(Paging.page("page").size("limit", 100))).isEqualTo(stored);
        server.calls();

        server.answer(sent -> ok(page(sent.number("offset", -1))));
        assertThat(read(Paging.offset("offset").size("limit", 100))).isEqualTo(stored);
        assertThat(server.calls()).hasSize(5).endsWith("GET /items?limit=100&offset=25");
    }

    @Test
    void goesOnFromTheLastIdAsStripeDoes() {
        server.answer(sent -> {
            int after = sent.number("starting_after", 0);
            return ok("{'has_more':" + (after < 20) + ",'data':" + page(after) + '}');
        });
        assertThat(read(Paging.afterLastId("starting_after").at("/data").more("/has_more")))
                .isEqualTo(stored);
        assertThat(server.calls())
                .containsExactly("GET /items", "GET /items?starting_after=10", "GET /items?starting_after=20");
    }

    @Test
    void followsACursorPastAnEmptyPage() {
        server.answer(
                ok("{'results':[{'id':1}],'paging':{'next':{'after':'a b&c=+'}}}"),
                ok("{'results':[],'paging':{'next':{'after':7}}}"),
                ok("{'results':[{'id':2}]}"));
        assertThat(read(Paging.cursor("after", "/paging/next/after").at("/results")))
                .containsExactly(1, 2);
        assertThat(server.calls()).endsWith("GET /items?after=a%20b%26c%3D%2B", "GET /items?after=7");
    }

    @Test
    void followsTheNextUrlAsSalesforceDoes() {
        server.answer(sent -> sent.target().startsWith("/query?")
                ? ok("{'totalSize':2,'done':false,'nextRecordsUrl':'/query/01g-1','records':[{'id':1}]}")
                : ok("{'totalSize':2,'done':true,'records':[{'id':2}]}"));
        Resource<Item> items = Items.of(server.api())
                .list(
                        "/query?q=SELECT Id FROM Item",
                        Paging.nextUrl("/nextRecordsUrl").at("/records").total("/totalSize"));
        assertThat(ids(all(items))).containsExactly(1, 2);
        assertThat(server.calls()).containsExactly("GET /query?q=SELECT%20Id%20FROM%20Item", "GET /query/01g-1");
        assertThat(items.canCount()).isTrue();
        assertThat(items.count()).isEqualTo(2);
        assertThat(server.calls()).hasSize(1);
        assertThat(Items.of(server.api().paging(Paging.link())).canCount()).isFalse();
    }

    @Test
    void asksForAPageOnlyWhenItIsNeeded() {
        server.answer(sent -> ok(page(sent.number("offset", 0))));
        try (Stream<Item> items =
                Items.of(server.api().paging(Paging.offset("offset"))).pull()) {
            assertThat(server.calls()).isEmpty();
            Iterator<Item> each = items.iterator();
            range(1, 10).forEach(id -> assertThat(each.next().id()).isEqualTo(id.toString()));
            assertThat(server.calls()).hasSize(1);
        }
    }

    @Test
    void loopsAreErrors() {
        AtomicInteger count = new AtomicInteger();
        server.answer(_ -> ok("{'next':'same','data':[{'id':" + count.incrementAndGet() + "}]}"));
        assertThatThrownBy(() -> read(Paging.cursor("c", "/next").at("/data")))
                .hasMessage(
                        "GET /items, page 3: the paging stands still or goes round: this page was asked for before");

        server.answer(sent -> ok("[{'id':" + count.incrementAndGet() + "}]")
                .with("Link", "<?p=" + (sent.number("p", 0) + 1) % 3 + ">; rel=next"));
        assertThatThrownBy(() -> read(Paging.link())).hasMessageContaining("page 5: the paging stands still");

        server.answer(ok(page(0)));
        assertThatThrownBy(() -> read(Paging.page("pg")))
                .hasMessageEndingWith("Does the server know the parameter pg?");
        assertThatThrownBy(() -> read(Paging.afterLastId("after"))).hasMessageContaining("these records came before");
    }

    @Test
    void aWrongDeclarationDoesNotPassForTheEnd() {
        assertThatThrownBy(() -> all(Items.of(server.api()))).hasMessageContaining("needs a Paging");

        server.answer(ok("{'results':[{'id':1}],'paging':{'next':{'after':'1'}}}"));
        assertThatThrownBy(() -> read(Paging.cursor("after", "/paging/after").at("/results")))
                .hasMessageContaining("says that there is more");
        assertThatThrownBy(() -> read(Paging.link().at("/data"))).hasMessageContaining("has no array at /data");
        assertThatThrownBy(() -> read(Paging.page("p").at("/results").more("/more")))
                .hasMessageContaining("neither true nor false");

        server.answer(
                ok("{'data':[{'id':1}],'meta':{'next_cursor':'a'}}"), ok("{'data':[],'meta':{'next':{'a':null}}}"));
        Paging misspelled = Paging.cursor("cursor", "/meta/nextCursor").at("/data");
        assertThatThrownBy(() -> read(misspelled)).hasMessageContaining("says that there is more");
        assertThat(read(misspelled)).isEmpty();

        server.answer(ok(page(0)).with("Link", "<?p=2>; rel=next"));
        assertThatThrownBy(() -> read(Paging.none())).hasMessageContaining("says that there is more");

        server.answer(ok(page(0)).with("X-Total-Count", 25));
        assertThatThrownBy(() -> read(Paging.link())).hasMessageContaining("counts 25 but gave 10");
        assertThat(read(Paging.link().withoutTotal())).hasSize(10);
    }

    @Test
    void anEmptyListMayBeNullAndThePageAfterTheLastAnError() {
        server.answer(ok("null"), ok("{'total':0}"), ok("{'data':null}"));
        assertThat(read(Paging.link())).isEmpty();
        assertThat(read(Paging.link().at("/data"))).isEmpty();
        assertThatThrownBy(() -> read(Paging.link().at("/data"))).hasMessageContaining("has no array");

        server.answer(ok("[{'id':1}]").with("X-WP-Total", 1), Server.reply(400, ""));
        assertThat(read(Paging.page("page"))).containsExactly(1);
        server.answer(ok("[{'id':1}]").with("X-WP-Total", 2), Server.reply(400, ""));
        assertThatThrownBy(() -> read(Paging.page("page"))).hasMessageContaining("answered 400");
    }

    @Test
    void idsThatAlwaysRepeatAreAnError() {
        server.answer(ok("[{'id':1,'name':'a'},{'id':1,'name':'b'}]"));
        assertThatThrownBy(() -> read(Paging.none())).hasMessageContaining("an id came twice");
    }
}
