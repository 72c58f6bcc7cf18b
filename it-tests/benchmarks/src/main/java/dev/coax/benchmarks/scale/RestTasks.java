package dev.coax.benchmarks.scale;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.coax.benchmarks.Task;
import dev.coax.benchmarks.Turn;
import dev.coax.benchmarks.scale.Library.MemberRow;
import dev.coax.http.Api;
import dev.coax.http.Paging;
import dev.coax.http.Resource;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** A resource of a mock on loopback, which answers at once, beside the JDK's client with Jackson. */
final class RestTasks implements AutoCloseable {
    private static final JsonMapper JACKSON = JsonMapper.builder().build();
    private static final String PEER = "HttpClient";
    private static final int PAGE = 100;

    static final List<Task> ALL = List.of(
            new Task("rest-pull", 20_000, "records", PEER, (isCoax, size, _) -> pull(isCoax, Library.rows(size))),
            new Task("rest-push", 1_000, "records", PEER, (isCoax, size, _) -> push(isCoax, Library.rows(size))));

    private final HttpServer server;
    private final String url;
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Resource<MemberRow> resource;

    /** Starts a mock that lists these replies as its pages, and answers each create with the next. */
    private RestTasks(List<byte[]> replies) throws IOException {
        // Otherwise each reply would wait 40 ms between its head and its body.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        String root = "http://127.0.0.1:" + server.getAddress().getPort();
        url = root + "/members";
        AtomicInteger calls = new AtomicInteger();
        server.createContext("/members", exchange -> {
            int call = calls.getAndIncrement();
            if (exchange.getRequestMethod().equals("GET") && call + 1 < replies.size()) {
                exchange.getResponseHeaders().add("Link", "<" + url + "?after=" + call + ">; rel=\"next\"");
            }
            answer(exchange, replies.get(call));
        });
        server.start();
        resource = Api.at(root).paging(Paging.link()).resource("/members", MemberRow.class);
    }

    private static void answer(HttpExchange exchange, byte[] reply) throws IOException {
        try (exchange) {
            exchange.getRequestBody().readAllBytes();
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, reply.length);
            exchange.getResponseBody().write(reply);
        }
    }

    private static Turn pull(boolean isCoax, List<MemberRow> rows) {
        List<byte[]> pages = rows.stream()
                .gather(Gatherers.windowFixed(PAGE))
                .map(JACKSON::writeValueAsBytes)
                .toList();
        return turn(pages, rows, (mock, found) -> {
            if (isCoax) {
                try (Stream<MemberRow> all = mock.resource.pull()) {
                    all.forEach(found::add);
                }
                return;
            }
            for (Optional<String> next = Optional.of(mock.url); next.isPresent(); ) {
                HttpResponse<byte[]> page = mock.send(HttpRequest.newBuilder(URI.create(next.get())));
                found.addAll(List.of(JACKSON.readValue(page.body(), MemberRow[].class)));
                next = page.headers().firstValue("Link").map(link -> link.substring(1, link.indexOf('>')));
            }
        });
    }

    private static Turn push(boolean isCoax, List<MemberRow> rows) {
        List<MemberRow> fresh = Library.members(rows.size()).stream()
                .map(Library_MemberRowCoercions::fromMember)
                .toList();
        List<String> ids = rows.stream().map(row -> String.valueOf(row.id())).toList();
        return turn(rows.stream().map(JACKSON::writeValueAsBytes).toList(), ids, (mock, found) -> {
            if (isCoax) {
                found.addAll(mock.resource.pushId(fresh));
                return;
            }
            for (MemberRow row : fresh) {
                HttpResponse<byte[]> reply = mock.send(HttpRequest.newBuilder(URI.create(mock.url))
                        .header("Content-Type", "application/json")
                        .POST(HttpRequest.BodyPublishers.ofByteArray(JACKSON.writeValueAsBytes(row))));
                found.add(String.valueOf(
                        JACKSON.readValue(reply.body(), MemberRow.class).id()));
            }
        });
    }

    private interface Calls {
        void make(RestTasks mock, List<Object> found) throws Exception;
    }

    private static Turn turn(List<byte[]> replies, List<?> expected, Calls calls) {
        return () -> {
            try (RestTasks mock = new RestTasks(replies)) {
                List<Object> found = new ArrayList<>();
                double seconds = Turn.time(() -> calls.make(mock, found));
                Turn.require(expected, found);
                return seconds;
            }
        };
    }

    private HttpResponse<byte[]> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return client.send(request.timeout(Duration.ofSeconds(30)).build(), HttpResponse.BodyHandlers.ofByteArray());
    }

    @Override
    public void close() {
        client.close();
        server.stop(0);
    }
}
