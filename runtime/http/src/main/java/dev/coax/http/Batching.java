package dev.coax.http;

import dev.coax.http.Batch.Match;
import dev.coax.http.Call.Repeat;
import dev.coax.http.Call.Result;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Outcome;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes several records in one call. */
final class Batching {
    enum Purpose {
        CREATE,
        UPDATE,
        DELETE
    }

    private final Wire<?> wire;
    private final Singly singly;
    private final Batch.Rules batch;
    private final Purpose purpose;

    Batching(Wire<?> wire, Singly singly, Batch.Rules batch, Purpose purpose) {
        this.wire = wire;
        this.singly = singly;
        this.batch = batch;
        this.purpose = purpose;
    }

    /** The calls, in order. No call has two records whose results could not be told apart. */
    List<List<Write>> split(List<Write> writes) {
        List<List<Write>> calls = new ArrayList<>();
        Set<String> keys = new HashSet<>();
        boolean isFull = true;
        int length = 0;
        for (Write write : writes) {
            String key = batch.match == Match.KEY ? keyOf(write) : "";
            int more = write.id == null ? 0 : batch.endpoint.lengthOf(write.id);
            boolean clashes = batch.match == Match.KEY && (key == null || keys.contains(Results.fold(key)));
            if (isFull || clashes || length + more > Endpoint.LONGEST_IDS) {
                calls.add(new ArrayList<>());
                keys.clear();
                length = 0;
            }
            calls.getLast().add(write);
            keys.add(key == null ? "" : Results.fold(key));
            length += more;
            isFull = key == null || calls.getLast().size() == batch.size;
        }
        return calls;
    }

    void send(List<Write> writes) {
        // A call that is sent again under its idempotency key must have the same body.
        List<String> keys = IntStream.range(0, writes.size())
                .mapToObj(i -> batch.match == Match.TRACE
                        ? Singly.digest(i + " " + writes.get(i).id + ' ' + writes.get(i).idempotencyKey)
                        : Objects.requireNonNullElse(keyOf(writes.get(i)), ""))
                .toList();
        Outcome failed;
        try {
            Request request = request(writes, keys);
            Result result = purpose == Purpose.CREATE
                    ? singly.sendNew(request, writes)
                    : wire.client.send(request, Repeat.HARMLESS);
            Reply reply = result.reply();
            // One record that is gone may be why the whole call is not found.
            failed = wire.client.unless(result, purpose != Purpose.CREATE && reply != null && reply.isGone());
            if (reply != null) {
                Results results = new Results(wire, batch, reply, purpose == Purpose.CREATE);
                if (failed == null) {
                    results.settle(writes, keys, this::done);
                } else if (results.namesNewRecords()) {
                    failed = new Outcome.InDoubt(
                            batch.endpoint + " answered " + reply.status() + ", but with results that have ids");
                }
            }
        } catch (CoercionException e) {
            failed = new Outcome.Refused(e.problems());
        }
        if (failed instanceof Outcome.Refused && writes.size() > 1) {
            halve(writes);
            return;
        }
        for (Write write : writes) {
            write.outcome = failed == null ? write.outcome : failed;
            boolean isUnclear = write.outcome instanceof Outcome.Refused
                    || (failed == null && write.outcome instanceof Outcome.InDoubt);
            if (purpose == Purpose.DELETE && isUnclear && singly.isGone(write, false)) {
                write.outcome = new Outcome.Done(null);
            }
        }
    }

    /** One bad record can have a whole batch refused, and must not take the others with it. */
    private void halve(List<Write> writes) {
        List<Write> first = writes.subList(0, writes.size() / 2);
        List<Write> second = writes.subList(first.size(), writes.size());
        send(first);
        if (first.getLast().outcome instanceof Outcome.Stopped stopped) {
            second.forEach(write -> write.outcome = stopped);
        } else {
            send(second);
        }
    }

    private Outcome done(Write write, Node result) {
        return switch (purpose) {
            case CREATE ->
                singly.created(write, result, result.isObject() ? null : write.id, batch.endpoint.toString());
            case UPDATE -> new Outcome.Done(write.id, Echo.lost(wire, write, write.sent.keySet(), result, true));
            case DELETE -> new Outcome.Done(null);
        };
    }

    private Request request(List<Write> writes, List<String> keys) {
        List<String> ids = purpose == Purpose.CREATE
                ? List.of()
                : writes.stream().map(write -> Objects.requireNonNull(write.id)).toList();
        Request request = batch.endpoint.fill(wire.routes.api.base, _ -> null, ids);
        if (purpose == Purpose.DELETE && batch.endpoint.takesIds()) {
            return request;
        }
        List<Node> items = new ArrayList<>();
        for (Write write : writes) {
            Map<String, Node> item = new LinkedHashMap<>(batch.constants);
            if (purpose != Purpose.CREATE) {
                item.putAll(idMembers(write));
            }
            if (purpose != Purpose.DELETE) {
                item.putAll(wire.nested(write.sent));
            }
            if (batch.match == Match.TRACE) {
                item.put(batch.key, Node.of(keys.get(items.size())));
            }
            items.add(Node.of(item));
        }
        return batch.array == null
                ? request.carrying(Node.of(items), false)
                : singly.carrying(request, Map.of(batch.array, Node.of(items)), purpose == Purpose.CREATE);
    }

    private Map<String, Node> idMembers(Write write) {
        List<String> parts = Wire.parts(Objects.requireNonNull(write.id), wire.idKeys.size());
        Map<String, Node> members = new LinkedHashMap<>();
        for (String key : wire.idKeys) {
            members.put(key, wire.shape.value(key, parts.get(members.size())));
        }
        return members;
    }

    private @Nullable String keyOf(Write write) {
        return wire.idKeys.size() == 1 && wire.idKeys.getFirst().equalsIgnoreCase(batch.key)
                ? write.id
                : write.sent.getOrDefault(batch.key, Node.NULL).text();
    }
}
