package dev.coax.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A server on loopback that answers as a test says, and keeps what it was sent. */
final class Server implements AfterEachCallback {
    /** Closes the connection after reading the request. */
    static final Answer LOST = new Answer(-1, "", Map.of());

    /** Never answers. */
    static final Answer SILENT = new Answer(-2, "", Map.of());

    /** Sends the headers, and never the rest. */
    static final Answer STALLED = new Answer(-3, "", Map.of());

    static {
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    record Sent(String method, String target, Map<String, List<String>> headers, String body) {
        String header(String name) {
            return headers.containsKey(name) ? headers.get(name).getFirst() : null;
        }

        List<String> parameters(String name) {
            return Stream.of(target.replaceFirst("[^?]*\\??", "").split("&", -1))
                    .filter(pair -> pair.startsWith(name + '='))
                    .map(pair -> URLDecoder.decode(pair.substring(name.length() + 1), UTF_8))
                    .toList();
        }

        int number(String name, int otherwise) {
            return parameters(name).stream().map(Integer::valueOf).findFirst().orElse(otherwise);
        }

        JsonNode json() {
            return JsonMapper.shared().readTree(body);
        }

        @Override
        public String toString() {
            return (method + ' ' + target + ' ' + body).strip();
        }
    }

    record Answer(int status, String body, Map<String, String> headers) {
        Answer with(String name, Object value) {
            return new Answer(status, body, Checks.plus(headers, name, value.toString()));
        }
    }

    final List<Sent> sent = new CopyOnWriteArrayList<>();
    private final HttpServer server;
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile Function<Sent, Answer> answering = _ -> reply(500, "nothing was expected");

    Server() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    /** Single quotes stand for double ones. */
    static Answer reply(int status, String body) {
        return new Answer(status, json(body), Map.of());
    }

    static Answer ok(String body) {
        return reply(200, body);
    }

    static String json(String text) {
        return text.replace('\'', '"');
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    Api api() {
        return Api.at(url()).retries(2).backoff(Duration.ofMillis(1), Duration.ofMillis(2));
    }

    void answer(Function<Sent, Answer> function) {
        answering = function;
    }

    /** Gives these in turn, and then the last again. */
    void answer(Answer... answers) {
        AtomicInteger next = new AtomicInteger();
        answer(_ -> answers[Math.min(next.getAndIncrement(), answers.length - 1)]);
    }

    /** The requests since this was last called, with single quotes for double ones. */
    List<String> calls() {
        List<String> calls = new ArrayList<>();
        sent.forEach(call -> calls.add(call.toString().replace('"', '\'')));
        sent.clear();
        return calls;
    }

    void stop() {
        ended.countDown();
        server.stop(0);
        threads.shutdownNow();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        stop();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Sent request = new Sent(
                    exchange.getRequestMethod(),
                    exchange.getRequestURI().toString(),
                    exchange.getRequestHeaders(),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            sent.add(request);
            Answer answer = answering.apply(request);
            if (answer.equals(STALLED)) {
                exchange.sendResponseHeaders(200, 100);
                exchange.getResponseBody().flush();
            }
            if (answer.equals(SILENT) || answer.equals(STALLED)) {
                ended.await();
            }
            if (answer.status() > 0) {
                byte[] body = answer.body().getBytes(UTF_8);
                answer.headers().forEach(exchange.getResponseHeaders()::set);
                exchange.sendResponseHeaders(answer.status(), body.length == 0 ? -1 : body.length);
                exchange.getResponseBody().write(body);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
