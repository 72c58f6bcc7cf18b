package dev.coax.http;

import dev.coax.http.Paging.Kind;
import dev.coax.runtime.connect.SeenIds;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One walk through the pages of a list. */
final class Pages {
    private static final int MOST_EMPTY = 1000;
    private static final int MOST_PUSHED_ON = 3;

    /** What some servers answer for the page after the last. */
    private static final Set<Integer> PAST_THE_END = Set.of(400, 404, 416, 422);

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
     * @param overlaps whether it was asked to start with the last record of the page before
     * @param asked no later than when the server began on it, by the server's clock
     */
    record Page(
            String label,
            int number,
            List<Node> records,
            long total,
            boolean overlaps,
            @Nullable Instant asked) {}

    private final Client client;
    private final Query query;
    private final Paging.Rules paging;
    private final Function<Node, @Nullable String> idOf;
    private final SeenIds requests = new SeenIds();
    private final SeenIds contents = new SeenIds();
    private @Nullable Request next;
    private @Nullable Request lastLink;
    private long position;
    private int number;
    private int empty;
    private int pushedOn;
    private long received;
    private boolean overlaps;
    private boolean hasReachedTotal;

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
        Reply reply = client.readUnless(request, hasReachedTotal ? PAST_THE_END : Set.of());
        if (reply == null) {
            next = null;
            return null;
        }
        Instant date = Waits.date(reply.header("Date"));
        Duration taken = Duration.ofNanos(System.nanoTime() - start);
        Envelope envelope = new Envelope(reply, reply.requireJson());
        long total = envelope.total(paging);
        List<Node> records = records(label, envelope.json(), total);
        if (total < 0 && paging.total != null && number == 1) {
            throw new ApiException(label + ": the reply has no total at " + paging.total);
        }
        refuseLoop(label, records);
        Page page = new Page(label, number, records, total, overlaps, date == null ? null : date.minus(taken));
        received += records.size() - (overlaps ? 1 : 0);
        hasReachedTotal = paging.counts() && total >= 0 && received >= total;
        next = following(label, envelope, records);
        if (paging.kind == Kind.LINK && next != null && total < 0) {
            lastLink = link(label, reply, Headers.link(reply.headers(), "last"));
        }
        return page;
    }

    /** The request for the next page, of which there must be one. */
    Request upcoming() {
        return Objects.requireNonNull(next);
    }

    /** Whether there may be more pages, and the last can be asked for out of turn. */
    boolean canSkipAhead() {
        return next != null && (paging.kind == Kind.PAGE || lastLink != null);
    }

    @Nullable
    Request lastLink() {
        return lastLink;
    }

    /** The request for a page of a list that numbers them, counting from 1. */
    Request numbered(long page) {
        return request(Node.of(Long.parseLong(Objects.requireNonNull(paging.first)) + page - 1));
    }

    /** The records of a page, out of turn. */
    List<Node> peek(Request request) {
        Reply reply = client.readUnless(request, PAST_THE_END);
        return reply == null
                ? List.of()
                : reply.requireJson().at(paging.records).elements();
    }

    String identity(Node record) {
        return Objects.requireNonNullElseGet(idOf.apply(record), record::json);
    }

    private List<Node> records(String label, Node json, long total) {
        Node array = json.at(paging.records);
        // Some servers write an empty list as null, or leave it out.
        if (!array.isArray() && !json.isNull() && !(array.isNull() && total == 0)) {
            throw new ApiException(label + ": the reply "
                    + (paging.records.isEmpty() ? "is not an array" : "has no array at " + paging.records)
                    + " (see Paging.at)");
        }
        return array.elements();
    }

    private void refuseLoop(String label, List<Node> records) {
        empty = records.isEmpty() ? empty + 1 : 0;
        if (empty > MOST_EMPTY) {
            throw new ApiException(label + ": " + MOST_EMPTY + " pages in a row were empty");
        }
        String content = records.stream().map(this::identity).collect(Collectors.joining("\n", "\n", ""));
        if (records.isEmpty() || contents.add(content)) {
            return;
        }
        // A new record at the front pushes the last one on to the next offset.
        boolean mayBePushedOn =
                paging.kind == Kind.OFFSET && records.size() == 1 && idOf.apply(records.getFirst()) != null;
        if (!mayBePushedOn || ++pushedOn > MOST_PUSHED_ON) {
            throw new ApiException(label + ": the paging stands still or goes round: these records came before"
                    + (paging.parameter.isEmpty()
                            ? ""
                            : ". Does the server know the parameter " + paging.parameter + '?'));
        }
    }

    private @Nullable Request following(String label, Envelope envelope, List<Node> records) {
        Reply reply = envelope.reply();
        Node json = envelope.json();
        String more = paging.more == null ? null : json.text(paging.more);
        if (paging.more != null && !"true".equals(more)) {
            if ("false".equals(more)) {
                return null;
            }
            throw new ApiException(label + ": the reply has neither true nor false at " + paging.more);
        }
        Request following = switch (paging.kind) {
            case NONE -> null;
            case LINK -> link(label, reply, Headers.link(reply.headers(), "next"));
            case NEXT_URL -> link(label, reply, scalar(label, json).text());
            case CURSOR -> scalar(label, json).saysSomething() ? request(scalar(label, json)) : null;
            case LAST_ID -> records.isEmpty() ? null : request(Node.of(lastId(label, records)));
            case PAGE, OFFSET -> {
                overlaps = paging.kind == Kind.OFFSET && records.size() > 1 && !hasReachedTotal;
                position += paging.kind == Kind.PAGE ? 1 : records.size() - (overlaps ? 1 : 0);
                // A page may be empty because its records were filtered out.
                boolean goesOn = !records.isEmpty() || (paging.kind == Kind.PAGE && more != null);
                yield goesOn ? request(Node.of(position)) : null;
            }
        };
        // Some servers make a link to the next page without looking whether there is one.
        boolean isPastTheEnd = records.isEmpty() && paging.counts();
        if (following == null && (more != null || (!isPastTheEnd && envelope.saysMore()))) {
            throw new ApiException(
                    label + ": the reply says that there is more, but the declared paging finds no next page");
        }
        return following;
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
}
