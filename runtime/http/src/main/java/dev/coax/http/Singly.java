package dev.coax.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coax.http.Call.Repeat;
import dev.coax.http.Call.Result;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes one record in a call of its own, and settles its outcome. */
final class Singly {
    /** How often a PUT starts again because someone else changed the record. */
    private static final int MOST_RACES = 3;

    private final Wire<?> wire;
    private final Routes routes;
    private final Options api;
    private final Client client;

    Singly(Wire<?> wire) {
        this.wire = wire;
        routes = wire.routes;
        api = routes.api;
        client = wire.client;
    }

    static void settle(Write write, Consumer<Write> sending) {
        try {
            sending.accept(write);
        } catch (CoercionException e) {
            write.outcome = new Outcome.Refused(e.problems());
        }
    }

    void create(Write write) {
        Request request = request(routes.create, write, wire.nested(write.sent), true);
        Repeat repeat = api.keyHeader == null ? Repeat.NEVER : Repeat.KEYED;
        if (api.keyHeader != null) {
            String key = write.idempotencyKey;
            request = request.withHeader(
                    api.keyHeader,
                    key.matches("[!-~]{1,255}")
                            ? key
                            : UUID.nameUUIDFromBytes(key.getBytes(UTF_8)).toString());
        }
        Result result = client.send(request, repeat);
        Outcome failed = unless(result, repeat, !routes.create.placeholders().isEmpty());
        write.outcome = failed != null
                ? failed
                : created(write, wire.recordIn(Objects.requireNonNull(result.reply())), request.label());
    }

    /** The outcome of a create that the server has accepted with this record. */
    Outcome created(Write write, Node record, String label) {
        String given = wire.idOf(record);
        // An API that keeps the id that it was sent may answer with no record.
        String id = given != null || record.isObject() ? given : write.id;
        return id == null && wire.hasIds
                ? new Outcome.InDoubt(label + " succeeded, but its reply has no " + String.join(" and ", wire.idKeys)
                        + " (see idAt and recordAt)")
                : new Outcome.Done(id, Echo.lost(wire, write, write.sent.keySet(), record, false));
    }

    void update(Write write) {
        Map<String, Node> rest = new LinkedHashMap<>(write.sent);
        List<Part> parts = new ArrayList<>();
        routes.propertyUpdates.forEach((property, endpoint) -> {
            String key = wire.shape.key(property);
            Node value = rest.remove(key);
            if (value != null) {
                parts.add(new Part(endpoint, Map.of(key, value), true));
            }
        });
        if (!rest.isEmpty() || parts.isEmpty()) {
            if (routes.update == null) {
                throw Unsendable.because(routes.path + " has no endpoint to update these properties");
            }
            parts.addFirst(new Part(routes.update, rest, false));
        }
        List<Problem> lost = new ArrayList<>();
        for (Part part : parts) {
            Outcome outcome = update(write, part);
            if (outcome instanceof Outcome.Done done) {
                lost.addAll(done.lost());
            } else if (part.equals(parts.getFirst()) || outcome instanceof Outcome.InDoubt) {
                write.outcome = outcome;
                return;
            } else if (outcome instanceof Outcome.Refused refused) {
                lost.addAll(refused.problems());
            } else if (outcome instanceof Outcome.Stopped stopped) {
                write.outcome = new Outcome.InDoubt(
                        "It was updated in part. " + stopped.cause().getMessage());
                return;
            }
        }
        write.outcome = new Outcome.Done(write.id, lost);
    }

    private record Part(Endpoint endpoint, Map<String, Node> members, boolean isProperty) {}

    private Outcome update(Write write, Part part) {
        boolean replaces = !part.isProperty() && part.endpoint().method().equals("PUT");
        for (int races = 0; ; races++) {
            Request request;
            try {
                request = replaces
                        ? replacement(write, part)
                        : request(
                                part.endpoint(),
                                write,
                                part.isProperty() ? part.members() : wire.nested(part.members()),
                                false);
            } catch (ApiException unread) {
                return unread.status() == 400 || unread.status() == 404
                        ? new Outcome.Refused(String.valueOf(unread.getMessage()))
                        : new Outcome.Stopped(unread);
            }
            Result result = client.send(request, Repeat.HARMLESS);
            Reply reply = result.reply();
            if (replaces && races < MOST_RACES && reply != null && reply.status() == 412) {
                continue;
            }
            Outcome failed = unless(result, Repeat.HARMLESS, true);
            if (failed != null) {
                return failed;
            }
            Node record = wire.recordIn(Objects.requireNonNull(reply));
            // The endpoint of one property may answer with only its value.
            if (part.isProperty() && record.isArray()) {
                record = Node.of(Map.of(part.members().keySet().iterator().next(), record));
            }
            List<Problem> lost =
                    new ArrayList<>(Echo.lost(wire, write, part.members().keySet(), record, true));
            if (!part.isProperty()) {
                lost.addAll(Parents.unmoved(
                        wire, write, part.endpoint(), part.members().keySet(), record));
            }
            return new Outcome.Done(write.id, lost);
        }
    }

    /** A PUT replaces the whole record, so it carries all that is stored, even what the message does not model. */
    private Request replacement(Write write, Part part) {
        Endpoint get = routes.get == null ? new Endpoint("GET", part.endpoint().target(), null) : routes.get;
        Reply stored = wire.fetch(get, Objects.requireNonNull(write.id), write.message);
        if (stored == null) {
            throw new ApiException(get + " finds no such record", 404);
        }
        Node record = wire.recordIn(stored);
        Map<String, Node> members = record.members();
        if (routes.nest == null) {
            members.putAll(part.members());
        } else {
            Map<String, Node> inner = record.get(routes.nest).members();
            inner.putAll(part.members());
            members.put(routes.nest, Node.of(inner));
        }
        Request request = request(part.endpoint(), write, members, false);
        String version = stored.header("ETag");
        return version != null && version.matches("\"[!-~]*\"") ? request.withHeader("If-Match", version) : request;
    }

    void delete(Write write) {
        Endpoint endpoint = Objects.requireNonNull(routes.delete);
        Result result = client.send(endpoint.fill(api.base, wire.values(write.id, Map.of())), Repeat.HARMLESS);
        Reply reply = result.reply();
        Outcome failed = unless(result, Repeat.HARMLESS, true);
        boolean isGone = failed == null || (reply != null && reply.isGone() && isGone(write, true));
        write.outcome = isGone ? new Outcome.Done(null) : failed;
    }

    /** As {@link Client#unless}, for the APIs too that answer 200 and put the refusal into the body. */
    private @Nullable Outcome unless(Result result, Repeat repeat, boolean isOwnPath) {
        Outcome failed = client.unless(result, repeat, isOwnPath);
        Reply reply = result.reply();
        Node json = failed != null || reply == null ? null : reply.json();
        if (reply == null || json == null || wire.idOf(wire.recordIn(reply)) != null) {
            return failed;
        }
        boolean saysNo = Stream.of("ok", "success")
                .anyMatch(key -> "false".equals(json.get(key).text()) && !wire.shape.properties.contains(key));
        String words = result.request().label() + " answered " + reply.status() + ", but without success";
        return !saysNo
                ? null
                : result.inDoubt()
                        ? new Outcome.InDoubt(words)
                        : new Outcome.Refused(words + client.words(reply.body(), result.request(), false));
    }

    /** Looks whether a record is gone. A server also answers 404 for a path or method that it does not have. */
    boolean isGone(Write write, boolean ifUnknown) {
        try {
            return routes.get == null
                    ? ifUnknown
                    : wire.fetch(routes.get, Objects.requireNonNull(write.id), Map.of()) == null;
        } catch (ApiException | CoercionException _) {
            return false;
        }
    }

    private Request request(Endpoint endpoint, Write write, Map<String, Node> members, boolean isNew) {
        Request request = endpoint.fill(api.base, wire.values(write.id, write.message));
        return carrying(request, members, isNew);
    }

    /** The request with these members beside those that its declaration gives it. */
    Request carrying(Request request, Map<String, Node> members, boolean isNew) {
        Node declared = request.body();
        Map<String, Node> all = declared == null ? new LinkedHashMap<>() : declared.members();
        all.putAll(members);
        Node body = Node.of(all);
        return request.carrying(api.writesForms && isNew ? Form.withoutNulls(body) : body, api.writesForms);
    }
}
