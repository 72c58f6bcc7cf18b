package dev.coax.http;

import dev.coax.http.Paging.Kind;
import dev.coax.runtime.connect.SeenIds;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One walk through the pages of a list. */
final class Pages {
    private static final int MOST_EMPTY = 1000;
    private static final List<String> USUAL_TOTALS =
            List.of("X-Total-Count", "/total", "/totalSize", "/total_count", "/totalCount", "/totalElements");

    /** Where APIs say that there is more. A mistake in the declared paging must not pass for the end. */
    private static final List<String> USUAL_MORE = List.of(
            "/has_more",
            "/hasMore",
            "/next",
            "/next_cursor",
            "/next_page",
            "/nextPageToken",
            "/nextRecordsUrl",
            "/paging/next",
            "/links/next",
            "/@odata.nextLink");

    /**
     * What to list.
     *
     * @param values those of the endpoint's placeholders
     * @param ids those for {@code {id*}}
     */
    record Query(Endpoint endpoint, Paging.Rules paging, Map<String, String> values, List<String> ids) {}

    /**
     * One page.
     *
     * @param total the number of records on all pages, or -1
     * @param asked no later than when the server began on it, by the server's clock
     */
    record Page(
            String label,
            List<Node> records,
            long total,
            @Nullable Instant asked) {}

    private final Client client;
    private final Query query;
    private final Paging.Rules paging;
    private final Function<Node, @Nullable String> idOf;
    private final SeenIds requests = new SeenIds();
    private final SeenIds contents = new SeenIds();
    private @Nullable Request next;
    private long position;
    private int number;
    private int empty;

    Pages(Client client, Query query, Function<Node, @Nullable String> idOf) {
        this.client = client;
        this.query = query;
        this.paging = query.paging();
        this.idOf = idOf;
        String first = paging.first;
        position = first != null && paging.counts() ? Long.parseLong(first) : 0;
        next = request(first == null ? null : paging.counts() ? Node.of(position) : Node.of(first));
    }

    /** The next page, or {@code null} after the last. */
    @Nullable
    Page next() {
        Request request = next;
        if (request == null) {
            return null;
        }
        String label = query.endpoint() + ", page " + ++number;
        if (!requests.add(
                request.url() + (request.body() == null ? "" : request.body().json()))) {
            throw new ApiException(label + ": the paging stands still or goes round: this page was asked for before");
        }
        long start = System.nanoTime();
        Reply reply = client.read(request);
        Instant date = Waits.date(reply.header("Date"));
        Duration taken = Duration.ofNanos(System.nanoTime() - start);
        Node json = reply.requireJson();
        Node array = json.at(paging.records);
        if (!array.isArray()) {
            throw new ApiException(label + ": the reply "
                    + (paging.records.isEmpty() ? "is not an array" : "has no array at " + paging.records)
                    + " (see Paging.at)");
        }
        List<Node> records = array.elements();
        refuseLoop(label, records);
        next = following(label, reply, json, records);
        return new Page(label, records, total(label, reply, json), date == null ? null : date.minus(taken));
    }

    private void refuseLoop(String label, List<Node> records) {
        empty = records.isEmpty() ? empty + 1 : 0;
        if (empty > MOST_EMPTY) {
            throw new ApiException(label + ": " + MOST_EMPTY + " pages in a row were empty");
        }
        String content = records.stream()
                .map(record -> Objects.requireNonNullElseGet(idOf.apply(record), record::json))
                .collect(Collectors.joining("\n", "\n", ""));
        if (!records.isEmpty() && !contents.add(content)) {
            throw new ApiException(label + ": the paging stands still or goes round: these records came before"
                    + (paging.parameter.isEmpty()
                            ? ""
                            : ". Does the server know the parameter " + paging.parameter + '?'));
        }
    }

    private @Nullable Request following(String label, Reply reply, Node json, List<Node> records) {
        String more = paging.more == null ? null : json.text(paging.more);
        if (paging.more != null && !"true".equals(more)) {
            if ("false".equals(more)) {
                return null;
            }
            throw new ApiException(label + ": the reply has neither true nor false at " + paging.more);
        }
        Request following = switch (paging.kind) {
            case NONE -> null;
            case LINK -> link(label, reply, Headers.nextLink(reply.headers()));
            case NEXT_URL -> link(label, reply, scalar(label, json).text());
            case CURSOR -> scalar(label, json).saysSomething() ? request(scalar(label, json)) : null;
            case LAST_ID -> records.isEmpty() ? null : request(Node.of(lastId(label, records)));
            case PAGE, OFFSET -> {
                position += paging.kind == Kind.PAGE ? 1 : records.size();
                // A page may be empty because its records were filtered out.
                boolean goesOn = !records.isEmpty() || (paging.kind == Kind.PAGE && more != null);
                yield goesOn ? request(Node.of(position)) : null;
            }
        };
        if (following == null && (more != null || saysMore(reply, json, records))) {
            throw new ApiException(
                    label + ": the reply says that there is more, but the declared paging finds no next page");
        }
        return following;
    }

    private boolean saysMore(Reply reply, Node json, List<Node> records) {
        // Some servers make a link to the next page without looking whether there is one.
        return !(records.isEmpty() && paging.counts())
                && (Headers.nextLink(reply.headers()) != null
                        || (json.isObject()
                                && ("false".equals(json.text("/done"))
                                        || USUAL_MORE.stream()
                                                .anyMatch(at -> json.at(at).saysSomething()))));
    }

    private Node scalar(String label, Node json) {
        Node value = json.at(paging.pointer);
        if (value.isObject() || value.isArray()) {
            throw new ApiException(label + ": the value at " + paging.pointer + " is neither text nor a number");
        }
        return value.saysSomething() ? value : Node.NULL;
    }

    private String lastId(String label, List<Node> records) {
        String id = idOf.apply(records.getLast());
        if (id == null) {
            throw new ApiException(label + ": the last record has no id to go on from (see idAt)");
        }
        return id;
    }

    private static @Nullable Request link(String label, Reply reply, @Nullable String target) {
        Request last = reply.request();
        return target == null ? null : last.at(Urls.follow(last.url(), target, label + ": the next link"));
    }

    private Request request(@Nullable Node place) {
        Endpoint endpoint = query.endpoint();
        String text = place == null ? "" : place.text();
        String size = paging.sizeParameter;
        Request request = endpoint.fill(
                client.options().base,
                name -> name.equals(paging.parameter)
                        ? text
                        : name.equals(size)
                                ? Integer.toString(paging.size)
                                : query.values().get(name),
                query.ids());
        if (size != null && !endpoint.placeholders().contains(size)) {
            request = request.withParameter(size, Node.of(paging.size));
        }
        return place == null || endpoint.placeholders().contains(paging.parameter)
                ? request
                : request.withParameter(paging.parameter, place);
    }

    private long total(String label, Reply reply, Node json) {
        long total = (paging.total == null ? USUAL_TOTALS.stream() : Stream.of(paging.total))
                .filter(at -> paging.trustsTotal && (json.isObject() || !at.startsWith("/")))
                .flatMap(at -> Stream.ofNullable(at.startsWith("/") ? json.text(at) : reply.header(at)))
                .filter(text -> text.matches("\\d{1,18}"))
                .mapToLong(Long::parseLong)
                .findFirst()
                .orElse(-1);
        if (total < 0 && paging.total != null && number == 1) {
            throw new ApiException(label + ": the reply has no total at " + paging.total);
        }
        return total;
    }
}
