package dev.coax.http;

import dev.coax.http.Call.Repeat;
import dev.coax.http.Call.Result;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Changes records one call at a time. It serves one list of them. */
final class Updating {
    /** How often a PUT starts again because someone else changed the record. */
    private static final int MOST_RACES = 3;

    private final Wire<?> wire;
    private final Routes routes;
    private final Singly singly;
    private final Parents parents;

    Updating(Wire<?> wire, Singly singly) {
        this.wire = wire;
        this.singly = singly;
        routes = wire.routes;
        parents = new Parents(wire);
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
            Outcome outcome = update(write, part, true);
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

    private Outcome update(Write write, Part part, boolean mayMend) {
        Result result;
        try {
            result = send(write, part);
        } catch (ApiException unread) {
            return unread.status() == 400 || unread.status() == 404
                    ? new Outcome.Refused(String.valueOf(unread.getMessage()))
                    : new Outcome.Stopped(unread);
        }
        Outcome failed = singly.unless(result, write, true);
        if (failed != null) {
            return failed;
        }
        Node record = wire.recordIn(Objects.requireNonNull(result.reply()));
        // The endpoint of one property may answer with only its value.
        if (part.isProperty() && record.isArray()) {
            record = Node.of(Map.of(part.members().keySet().iterator().next(), record));
        }
        List<Problem> lost = new ArrayList<>(part.isProperty() ? List.of() : followId(write, record));
        Map<String, Node> mended = new LinkedHashMap<>(part.members());
        if (mayMend && clearLeftovers(write, mended, record)) {
            // If that fails, the first reply tells what is left.
            if (update(write, new Part(part.endpoint(), mended, part.isProperty()), false)
                    instanceof Outcome.Done done) {
                lost.addAll(done.lost());
                return new Outcome.Done(write.id, lost);
            }
        }
        lost.addAll(Echo.lost(wire, write, part.members().keySet(), record, true));
        if (!part.isProperty()) {
            lost.addAll(parents.unmoved(write, part.endpoint(), part.members().keySet(), record));
        }
        return new Outcome.Done(write.id, lost);
    }

    private Result send(Write write, Part part) {
        if (part.isProperty() || !part.endpoint().method().equals("PUT")) {
            Map<String, Node> members = part.isProperty() ? part.members() : wire.nested(part.members());
            return wire.client.send(singly.request(part.endpoint(), write, members, false), Repeat.HARMLESS);
        }
        for (int races = 0; ; races++) {
            Result result = wire.client.send(replacement(write, part), Repeat.HARMLESS);
            Reply reply = result.reply();
            if (races == MOST_RACES || reply == null || reply.status() != 412) {
                return result;
            }
        }
    }

    /** Gives the write the id that its record has after an update that was to change it. */
    private List<Problem> followId(Write write, Node record) {
        String wanted = write.newId;
        if (wanted == null) {
            return List.of();
        }
        String told = wire.idOf(record);
        write.newId = null;
        write.id = told != null ? told : singly.isGone(write, true) ? wanted : write.id;
        return Results.fold(wanted).equals(Results.fold(String.valueOf(write.id)))
                ? List.of()
                : List.of(new Problem(wire.idKeys.getFirst(), null, "The record did not take the id that was sent"));
    }

    /** Many APIs merge a map into the stored one, and remove only the entries that are sent as null. */
    private boolean clearLeftovers(Write write, Map<String, Node> members, Node record) {
        boolean hasAny = false;
        for (Map.Entry<String, Node> member : members.entrySet()) {
            List<String> leftovers = Echo.leftovers(wire, write, member.getKey(), record);
            if (!leftovers.isEmpty()) {
                Map<String, Node> entries = member.getValue().members();
                leftovers.forEach(entry -> entries.put(entry, Node.NULL));
                member.setValue(Node.of(entries));
                hasAny = true;
            }
        }
        return hasAny;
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
        if (routes.nest == null || routes.recordPointer.equals('/' + routes.nest)) {
            members.putAll(part.members());
            members = wire.nested(members);
        } else {
            Map<String, Node> inner = record.get(routes.nest).members();
            inner.putAll(part.members());
            members.put(routes.nest, Node.of(inner));
        }
        Request request = singly.request(part.endpoint(), write, members, false);
        String version = stored.header("ETag");
        return version != null && version.matches("\"[!-~]*\"") ? request.withHeader("If-Match", version) : request;
    }
}
