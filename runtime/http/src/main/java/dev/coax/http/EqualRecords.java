package dev.coax.http;

import dev.coax.runtime.Outcome;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Deletes records by their values, as for the rows of a join table. An API deletes by id, so they are looked up. */
final class EqualRecords {
    private EqualRecords() {}

    static <T> List<Outcome> delete(Wire<T> wire, List<T> values, Function<List<String>, List<Outcome>> byId) {
        Map<String, Queue<Integer>> sought = new HashMap<>();
        List<Outcome> outcomes = new ArrayList<>();
        for (T value : values) {
            sought.computeIfAbsent(content(wire, value), _ -> new ArrayDeque<>())
                    .add(outcomes.size());
            outcomes.add(new Outcome.Done(null));
        }
        Map<Integer, String> ids = new TreeMap<>();
        Reader<T> reader = new Reader<>(wire);
        candidates(wire, reader, values).forEach(found -> {
            Queue<Integer> places = sought.get(content(wire, reader.message(found)));
            Integer index = places == null ? null : places.poll();
            if (index != null && found.id() != null) {
                ids.put(index, found.id());
            } else if (index != null) {
                outcomes.set(index, new Outcome.Refused(found.place() + " has no id to delete it by (see idAt)"));
            }
        });
        Iterator<Outcome> deleted = byId.apply(List.copyOf(ids.values())).iterator();
        ids.keySet().forEach(index -> outcomes.set(index, deleted.next()));
        return outcomes;
    }

    private static <T> Stream<Listing.Found> candidates(Wire<T> wire, Reader<T> reader, List<T> values) {
        for (String link : wire.routes.lookups.keySet()) {
            List<String> owners = values.stream()
                    .flatMap(value -> Stream.ofNullable(
                            wire.values(null, wire.shape.writeAll(value)).apply(link)))
                    .toList();
            if (owners.size() == values.size() && wire.shape.isPlain(wire.shape.key(link))) {
                return new Lookups<>(wire, reader).find(List.of(link), owners).stream();
            }
        }
        return reader.whole().stream();
    }

    /** A part of the id that is also a link is one of the values. */
    private static <T> String content(Wire<T> wire, T message) {
        Map<String, Node> members = new TreeMap<>(wire.shape.writeAll(message));
        wire.shape.idProperties.stream()
                .filter(property -> !wire.shape.links.contains(property))
                .forEach(property -> members.remove(wire.shape.key(property)));
        if (wire.shape.idProperties.isEmpty()) {
            members.keySet().removeAll(wire.idKeys);
        }
        return Node.of(members).json();
    }
}
