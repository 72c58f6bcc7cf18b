package dev.coax.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coax.http.Call.Repeat;
import dev.coax.http.Call.Result;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Outcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Creates or deletes one record in a call of its own, and settles its outcome. */
final class Singly {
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
        Result result = sendNew(request, List.of(write));
        Outcome failed = unless(result, write, !routes.create.placeholders().isEmpty());
        if (failed != null) {
            write.outcome = failed;
            return;
        }
        Reply reply = Objects.requireNonNull(result.reply());
        String located = wire.idInLocation(reply);
        Node json = reply.json();
        // An API that keeps the id that it was sent may answer with no record. A primitive's 0 is no id.
        boolean keepsId = (json == null || !json.isObject()) && !"0".equals(write.id);
        write.outcome =
                created(write, wire.recordIn(reply), located == null && keepsId ? write.id : located, request.label());
    }

    /** Sends a request that creates these records, with a key for them all if the API takes one. */
    Result sendNew(Request request, List<Write> writes) {
        String header = api.keyHeader;
        String key = writes.stream().map(write -> write.idempotencyKey).collect(Collectors.joining("\n"));
        Result result = header == null
                ? client.send(request, Repeat.NEVER)
                : client.send(
                        request.withHeader(header, key.matches("[!-~]{1,255}") ? key : digest(key)), Repeat.KEYED);
        Reply reply = result.reply();
        writes.forEach(write -> write.isAccepted = reply != null && reply.isSuccess());
        return result;
    }

    static String digest(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
    }

    /** The outcome of a create that the server has accepted with this record. */
    Outcome created(Write write, Node record, @Nullable String otherwise, String label) {
        String given = wire.idOf(record);
        String id = given == null ? otherwise : given;
        return id == null && wire.hasIds
                ? new Outcome.InDoubt(label + " succeeded, but its reply has no " + String.join(" and ", wire.idKeys)
                        + " (see idAt and recordAt)")
                : new Outcome.Done(id, Echo.lost(wire, write, write.sent.keySet(), record, false));
    }

    void delete(Write write) {
        Endpoint endpoint = Objects.requireNonNull(routes.delete);
        Result result = client.send(endpoint.fill(api.base, wire.values(write.id, Map.of())), Repeat.HARMLESS);
        Reply reply = result.reply();
        Outcome failed = unless(result, write, true);
        boolean isGone = failed == null || (reply != null && reply.isGone() && isGone(write, true));
        write.outcome = isGone ? new Outcome.Done(null) : failed;
    }

    /** As {@link Client#unless}, for the APIs too that answer 200 and put the refusal into the body. */
    @Nullable
    Outcome unless(Result result, Write write, boolean isOwnPath) {
        Outcome failed = client.unless(result, isOwnPath);
        Reply reply = result.reply();
        Node json = failed != null || reply == null ? null : reply.json();
        if (reply == null
                || json == null
                || wire.idOf(wire.recordIn(reply)) != null
                || !Echo.complains(wire, write, json)) {
            return failed;
        }
        String words = result.request().label() + " answered " + reply.status() + ", but without success"
                + client.words(reply.body(), result.request(), false);
        return result.inDoubt() || Echo.blamesItself(json) ? new Outcome.InDoubt(words) : new Outcome.Refused(words);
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

    Request request(Endpoint endpoint, Write write, Map<String, Node> members, boolean isNew) {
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
