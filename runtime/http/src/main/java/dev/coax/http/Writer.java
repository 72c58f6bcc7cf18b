package dev.coax.http;

import dev.coax.http.Batching.Purpose;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Outcome;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The writing half of a resource: turns messages into writes, sends them, and stops when it must. */
final class Writer<T> {
    private final Wire<T> wire;
    private final Routes routes;
    private final Shape<T> shape;
    private final Singly singly;
    private final Fuse fuse;

    Writer(Wire<T> wire) {
        this.wire = wire;
        routes = wire.routes;
        shape = wire.shape;
        singly = new Singly(wire);
        fuse = new Fuse(wire);
    }

    /**
     * With {@code untilFailure}, nothing more is sent once any record is not done.
     *
     * @param known by position, the outcomes of records that are not to be sent
     */
    List<Outcome> create(List<T> values, List<String> keys, Map<Integer, Outcome> known, boolean untilFailure) {
        requireSameSize(values, keys, "idempotency key");
        Endpoint endpoint = routes.createMany == null ? routes.create : routes.createMany.rules().endpoint;
        Set<String> inPath = keysIn(endpoint);
        if (routes.createMany != null && !inPath.isEmpty()) {
            throw new IllegalStateException(endpoint + " is for many records, and cannot have the property of one");
        }
        List<Write> writes = prepare(values.size(), (write, i) -> {
            Map<String, Node> members = shape.write(values.get(i));
            write.message = inPath.isEmpty() ? members : shape.writeAll(values.get(i));
            write.sent = new LinkedHashMap<>(members);
            write.sent.keySet().removeIf(inPath::contains);
            write.sent.entrySet().removeIf(member -> member.getValue().isNull() && isId(member.getKey()));
            write.id = wire.idOf(Node.of(members));
            write.idempotencyKey = keys.get(i);
            write.outcome = known.get(i);
        });
        return send(writes, routes.createMany, Purpose.CREATE, singly::create, untilFailure);
    }

    List<Outcome> update(List<String> ids, List<T> values, Set<String> properties) {
        requireSameSize(values, ids, "id");
        Set<String> named = properties.stream()
                .map(path -> shape.key(shape.require(path.replaceFirst("[.\\[].*", ""))))
                .collect(Collectors.toSet());
        Set<String> keys = named.stream().filter(key -> !isId(key)).collect(Collectors.toSet());
        // A plain id is the server's to give. Any other key, such as a name, is also a value that can change.
        List<String> ownIdKeys = wire.idKeys.stream()
                .filter(key -> named.contains(key) && !key.equalsIgnoreCase("id"))
                .toList();
        routes.propertyUpdates.keySet().forEach(shape::require);
        if (routes.update != null && routes.updateMany == null) {
            keysIn(routes.update);
        }
        List<Write> writes = prepare(values.size(), (write, i) -> {
            write.id = ids.get(i);
            write.message = shape.writeAll(values.get(i));
            Set<String> wanted = new HashSet<>(keys);
            // A property with no key of its own is either never written, or spread over keys that have no property.
            if (!write.message.keySet().containsAll(keys)) {
                wanted.addAll(shape.strayKeys(write.message));
            }
            String id = ownIdKeys.isEmpty() ? null : wire.idOf(Node.of(write.message));
            if (id != null && !id.equals("0") && !id.equals(write.id)) {
                write.newId = id;
                wanted.addAll(ownIdKeys);
            }
            write.sent = new LinkedHashMap<>(write.message);
            write.sent.keySet().retainAll(wanted);
            routes.clearings.forEach((property, cleared) -> write.sent.computeIfPresent(
                    shape.key(shape.require(property)), (_, value) -> value.isNull() ? cleared : value));
        });
        boolean fitsBatch =
                routes.propertyUpdates.keySet().stream().map(shape::key).noneMatch(keys::contains)
                        && writes.stream().allMatch(write -> write.newId == null);
        Updating updating = new Updating(wire, singly);
        return send(writes, fitsBatch ? routes.updateMany : null, Purpose.UPDATE, updating::update, false);
    }

    List<Outcome> delete(List<String> ids) {
        List<Write> writes = prepare(ids.size(), (write, i) -> write.id = ids.get(i));
        return send(writes, routes.deleteMany, Purpose.DELETE, singly::delete, false);
    }

    private boolean isId(String key) {
        return wire.idKeys.contains(key) || shape.idKeys().contains(key);
    }

    private Set<String> keysIn(Endpoint endpoint) {
        return endpoint.placeholders().stream()
                .filter(name -> !name.equals("id"))
                .map(name -> shape.key(shape.require(name)))
                .collect(Collectors.toSet());
    }

    /** All messages are encoded on the caller's thread, before anything is sent. */
    private static List<Write> prepare(int count, ObjIntConsumer<Write> filling) {
        List<Write> writes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Write write = new Write();
            try {
                filling.accept(write, i);
            } catch (CoercionException e) {
                write.outcome = new Outcome.Refused(e.problems());
            }
            writes.add(write);
        }
        return writes;
    }

    private List<Outcome> send(
            List<Write> writes, @Nullable Batch batch, Purpose purpose, Consumer<Write> one, boolean untilFailure) {
        List<Write> open =
                writes.stream().filter(write -> write.outcome == null).toList();
        Outcome.Stopped notSent = new Outcome.Stopped(new ApiException("It was not sent, as another record failed"));
        boolean hasFailure = writes.stream().anyMatch(write -> write.outcome != null && !isWhole(write.outcome));
        AtomicReference<Outcome> stop = new AtomicReference<>(untilFailure && hasFailure ? notSent : null);
        Batching batching = batch == null ? null : new Batching(wire, singly, batch.rules(), purpose);
        List<List<Write>> calls = batching == null ? open.stream().map(List::of).toList() : batching.split(open);
        Fanout.each(calls, routes.api.concurrency, call -> {
            if (stop.get() == null) {
                stop.compareAndSet(null, fuse.blown());
            }
            if (stop.get() != null) {
                return;
            }
            if (batching == null) {
                Singly.settle(call.getFirst(), one);
            } else {
                batching.send(call);
            }
            fuse.note(call);
            for (Write write : call) {
                if (write.outcome instanceof Outcome.Stopped) {
                    stop.compareAndSet(null, write.outcome);
                } else if (untilFailure && !isWhole(write.outcome)) {
                    stop.compareAndSet(null, notSent);
                }
            }
        });
        return writes.stream()
                .map(write -> Objects.requireNonNullElse(write.outcome, stop.get()))
                .toList();
    }

    static boolean isWhole(@Nullable Outcome outcome) {
        return outcome instanceof Outcome.Done done && done.lost().isEmpty();
    }

    private static void requireSameSize(Collection<?> values, Collection<?> others, String what) {
        if (values.size() != others.size()) {
            throw new IllegalArgumentException("There must be one " + what + " for each value");
        }
    }
}
