package dev.coax.http;

import static dev.coax.http.Items.all;
import static dev.coax.http.Items.named;
import static dev.coax.http.Items.push;
import static dev.coax.http.Server.ok;
import static dev.coax.http.Server.reply;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.Coerces;
import dev.coax.Identifier;
import dev.coax.Sensitive;
import dev.coax.http.Items.Item;
import java.net.URI;
import java.net.http.HttpClient;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CredentialsTest {
    private static final String KEY = "sk/live+9f8e7d6c5b4a";

    @RegisterExtension
    final Server server = new Server();

    @RegisterExtension
    final Server other = new Server();

    record Patient(
            @Identifier @Nullable String id, @Sensitive int pin) {}

    record Visitor(@Sensitive String name) {}

    @Coerces(to = Visitor.class, from = Visitor.class)
    record VisitorDto(@Identifier @Nullable String id, String name) {}

    private Server.Sent sentWith(Auth auth) {
        server.answer(ok("{'id':1}"));
        Items.of(server.api().auth(auth)).pullId(List.of("1"));
        return server.sent.getLast();
    }

    @Test
    void sendsEachKind() {
        assertThat(sentWith(Auth.bearer(KEY)).header("Authorization")).isEqualTo("Bearer " + KEY);
        assertThat(sentWith(Auth.bearer(() -> "fresh")).header("Authorization")).isEqualTo("Bearer fresh");
        assertThat(sentWith(Auth.basic("ann", "pö:x")).header("Authorization")).isEqualTo("Basic YW5uOnDDtjp4");
        assertThat(sentWith(Auth.header("X-Api-Key", KEY)).header("X-Api-Key")).isEqualTo(KEY);
        assertThat(sentWith(Auth.query("key", KEY)).parameters("key")).containsExactly(KEY);
    }

    @Test
    void keepsATokenUntilItExpiresOrIsTurnedDown() {
        other.answer(_ -> ok("{'access_token':'token-" + other.sent.size() + "','expires_in':"
                + (other.sent.size() == 2 ? 0 : 3600) + '}'));
        server.answer(ok("{'id':1}"), ok("{'id':2}"), reply(401, ""), ok("{'id':3}"), ok("{'id':4}"), reply(401, ""));
        Api api = server.api()
                .header("X-Tenant-Key", "ours")
                .auth(Auth.oauth2(other.url() + "/token", "me", "s e", "read", "write"));
        assertThat(push(Items.of(api), named("a", "b", "c", "d", "e")))
                .containsExactly(
                        "done 1",
                        "done 2",
                        "done 3",
                        "done 4",
                        "stopped: POST /items answered 401 (not authenticated)");
        assertThat(server.sent)
                .extracting(sent -> sent.header("Authorization").substring(13))
                .containsExactly("1", "1", "1", "2", "3", "3", "4");
        assertThat(other.sent.getFirst().header("Authorization")).isEqualTo("Basic bWU6cyUyMGU=");
        assertThat(other.sent.getFirst().header("X-Tenant-Key")).isNull();
        assertThat(other.calls()).containsOnly("POST /token grant_type=client_credentials&scope=read%20write");
    }

    @Test
    void aFailedTokenRequestStopsAndIsNoMissingRecord() {
        other.answer(reply(404, "{'error':'invalid_client','error_description':'" + KEY + "'}"));
        Resource<Item> items = Items.of(server.api().auth(Auth.oauth2(other.url() + "/token", "me", KEY)));
        assertThat(push(items, named("a")).getFirst()).startsWith("stopped").endsWith("answered 404: invalid_client");
        assertThatThrownBy(() -> items.pullId(List.of("1"))).isInstanceOf(ApiException.class);
        assertThat(server.calls()).isEmpty();
    }

    @Test
    void nothingGoesToAnotherServer() {
        Api api = server.api()
                .auth(Auth.query("key", KEY))
                .client(client -> client.followRedirects(HttpClient.Redirect.ALWAYS));
        for (String away :
                List.of(other.url() + "/items?key=" + KEY, other.url().substring(5) + "/items")) {
            server.answer(reply(307, "").with("Location", away));
            assertThatThrownBy(() -> all(Items.of(api.paging(Paging.link()))))
                    .hasMessageContaining("Its redirect leads away")
                    .hasMessageNotContaining("9f8e");
            assertThat(push(Items.of(api), named("a")).getFirst()).startsWith("stopped");

            server.answer(ok("[]").with("Link", '<' + away + ">; rel=next"));
            assertThatThrownBy(() -> all(Items.of(api.paging(Paging.link()))))
                    .hasMessageContaining("the next link leads away");

            server.answer(ok("{'data':[],'next':'" + away + "'}"));
            assertThatThrownBy(() ->
                            all(Items.of(api.paging(Paging.nextUrl("/next").at("/data")))))
                    .hasMessageContaining("leads away");
        }
        assertThat(other.calls()).isEmpty();
    }

    @Test
    void followsRedirectsOnItsOwnServerButNotForEver() {
        server.answer(
                reply(308, "").with("Location", "/moved?key=stale"),
                ok("{'id':1}"),
                reply(302, "").with("Location", "/again"));
        Resource<Item> items = Items.of(server.api().auth(Auth.query("key", "k")));
        assertThat(items.pushId(named("a"))).containsExactly("1");
        assertThat(server.calls()).endsWith("POST /moved?key=k {'name':'a'}");
        assertThatThrownBy(() -> items.pullId(List.of("1"))).hasMessageEndingWith("redirected more than 5 times");
    }

    @Test
    void anEchoedCredentialIsMasked() {
        for (Auth auth :
                List.of(Auth.bearer(KEY), Auth.query("key", KEY), Auth.basic("ann", KEY), Auth.basic(KEY, ""))) {
            server.answer(sent -> reply(
                    400,
                    "{'got':'%s %s','cut':'%s','escaped':'%s'}"
                            .formatted(
                                    sent.target(),
                                    sent.header("Authorization"),
                                    KEY.substring(8),
                                    KEY.replace("e", "\\u0065"))));
            assertThat(push(Items.of(server.api().auth(auth)), named("a")).getFirst())
                    .contains("got: /items", "cut: ***, escaped: ***")
                    .doesNotContain("live", "9f8e", "YW5u", "c2sv");
        }
    }

    @Test
    void aBadDeclarationDoesNotShowTheCredential() {
        for (ThrowingCallable bad : List.<ThrowingCallable>of(
                () -> Api.at("https://ann:" + KEY.substring(8) + "@example.com"),
                () -> Api.at("https://example.com?key=" + KEY),
                () -> Api.at("https://exa mple.com/" + KEY),
                () -> Auth.bearer(KEY + "\n"),
                () -> server.api().header("Cookie", KEY + "\r\nX: y"))) {
            assertThatThrownBy(bad)
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageNotContaining("9f8e")
                    .hasNoCause();
        }
        assertThat(Items.of(server.api().auth(Auth.query("key", KEY)))
                        .list("/items?key=" + KEY)
                        .location())
                .isEqualTo(server.url() + "/items");
    }

    @Test
    void anEchoedValueIsMaskedSinceItsSourceMayHoldItSensitive() {
        server.answer(reply(422, "{'message':'name 47 is not 470','cut':'A secret that goes on and...'}"));
        assertThat(push(Items.of(server.api()), List.of(new Item("47", "A secret that goes on and on"))))
                .containsExactly("refused [POST /items answered 422: message: name *** is not 470, cut: ***...]");
    }

    @Test
    void aSensitiveValueIsInNoMessage() {
        server.answer(reply(
                422, "{'code':'bad_value','message':'4711 and ann_lee are taken','errors':[{'code':'ann_lee'}]}"));
        assertThat(push(server.api().resource("/visitors", VisitorDto.class), List.of(new VisitorDto(null, "ann_lee"))))
                .containsExactly("refused [POST /visitors answered 422: bad_value]");
        Resource<Patient> patients = server.api().resource("/patients", Patient.class);
        assertThat(push(patients, List.of(new Patient(null, 4711))).getFirst())
                .startsWith("refused")
                .doesNotContain("4711");

        server.answer(ok("{'id':'1','pin':'4711x'}"));
        assertThatThrownBy(() -> patients.pullId(List.of("1")))
                .hasMessageContaining("pin")
                .hasMessageNotContaining("4711");
    }

    @Test
    void theClientsSecretMayGoInTheBody() {
        other.answer(ok("{'error':'invalid_client','error_description':'" + KEY + "'}"), ok("{'access_token':'t'}"));
        Auth auth = Auth.oauth2InBody(other.url() + "/token", "me", KEY, Map.of("audience", "a b"));
        assertThatThrownBy(() -> sentWith(auth)).hasMessageEndingWith("no usable access_token: invalid_client");
        assertThat(sentWith(auth).header("Authorization")).isEqualTo("Bearer t");
        assertThat(other.sent.getFirst().header("Authorization")).isNull();
        assertThat(other.calls())
                .containsOnly("POST /token grant_type=client_credentials&audience=a%20b&client_id=me"
                        + "&client_secret=sk%2Flive%2B9f8e7d6c5b4a");
    }

    @Test
    void aSuppliedTokenThatHasJustExpiredIsAskedForAgain() {
        server.answer(reply(401, ""), ok("{'id':1}"));
        assertThat(push(Items.of(server.api().auth(Auth.bearer(() -> "t" + server.sent.size()))), named("a")))
                .containsExactly("done 1");
        assertThat(server.sent.getLast().header("Authorization")).isEqualTo("Bearer t1");
    }

    @Test
    void aLinkFromBehindAProxyStaysOnHttps() {
        URI from = URI.create("https://example.com/items");
        assertThat(Urls.follow(from, "http://example.com/items?page=2", "It"))
                .hasToString("https://example.com/items?page=2");
        for (String away : List.of("http://example.org/items", "http://example.com:8080/items")) {
            assertThatThrownBy(() -> Urls.follow(from, away, "It")).hasMessageContaining("leads away");
        }
    }
}
