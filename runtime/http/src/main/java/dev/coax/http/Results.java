package dev.coax.http;

import dev.coax.http.Batch.Match;
import dev.coax.runtime.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Finds each record's result in the reply to a batch. What the reply does not account for is in doubt. */
record Results(Wire<?> wire, Batch.Rules batch, Reply reply, boolean creates) {
    private record Entry(Node json, boolean isError) {}

    /** Servers tidy what they store, such as the case of an address. */
    static String fold(String key) {
        return key.strip().toLowerCase(Locale.ROOT);
    }

    void settle(List<Write> writes, List<String> keys, BiFunction<Write, Node, Outcome> done) {
        if (!creates && reply.body().length == 0 && reply.status() != 207 && reply.status() != 202) {
            writes.forEach(write -> write.outcome = done.apply(write, Node.NULL));
            return;
        }
        List<Entry> entries = entries();
        Map<String, List<Entry>> byKey = new HashMap<>();
        if (batch.match != Match.ORDER) {
            for (Entry entry : entries) {
                keysOf(entry)
                        .map(Results::fold)
                        .distinct()
                        .forEach(key -> byKey.computeIfAbsent(key, _ -> new ArrayList<>())
                                .add(entry));
            }
        }
        // Errors that stand apart from the results have lost their places.
        boolean isPlaced = entries.size() == writes.size()
                && (writes.size() == 1
                        || (batch.match == Match.ORDER && entries.stream().noneMatch(Entry::isError)));
        for (int i = 0; i < writes.size(); i++) {
            Write write = writes.get(i);
            List<Entry> own = isPlaced ? List.of(entries.get(i)) : byKey.getOrDefault(fold(keys.get(i)), List.of());
            if (!own.isEmpty() && own.stream().allMatch(entry -> hasFailed(entry, write))) {
                write.outcome = failure(own.getFirst(), write);
            } else if (own.size() == 1) {
                write.outcome = done.apply(write, own.getFirst().json());
            } else {
                write.outcome = new Outcome.InDoubt(batch.endpoint + " answered " + reply.status() + " with "
                        + entries.size() + " results for " + writes.size() + " records, and "
                        + (own.isEmpty() ? "none is known to be" : "several are") + " for this one");
            }
        }
    }

    /** Whether some records may have been made, whatever the status says. */
    boolean namesNewRecords() {
        return creates && entries().stream().anyMatch(entry -> !entry.isError() && wire.idOf(entry.json()) != null);
    }

    private List<Entry> entries() {
        Node json = reply.json();
        if (json == null) {
            return List.of();
        }
        Node errors = batch.errors == null ? Node.NULL : json.at(batch.errors);
        return Stream.concat(
                        json.at(batch.results).elements().stream().map(result -> new Entry(result, false)),
                        errors.elements().stream().map(error -> new Entry(error, true)))
                .toList();
    }

    /** HubSpot lists what an error is about under {@code context}, and calls the ids {@code ids}. */
    private Stream<String> keysOf(Entry entry) {
        Node json = entry.json();
        Stream<Node> context = entry.isError()
                ? Stream.of(
                        json.get("context").get(batch.key), json.get("context").get(batch.key + 's'))
                : Stream.empty();
        return Stream.concat(Stream.of(wire.member(json, batch.key)), context).flatMap(Node::texts);
    }

    private boolean hasFailed(Entry entry, Write write) {
        Node json = entry.json();
        return entry.isError() || json.isNull() || "false".equals(json.text()) || Echo.complains(wire, write, json);
    }

    private Outcome failure(Entry entry, Write write) {
        Node json = entry.json();
        String status = String.valueOf(json.get("status").text());
        Node told = json.get("errors").saysSomething() ? json.get("errors") : json;
        String words = wire.client.words(told.bytes(), reply.request(), false);
        // What has got an id may exist, whatever else is said of it.
        boolean hasNewId = creates && write.id == null && !entry.isError() && wire.idOf(json) != null;
        if (json.isNull() || hasNewId || Echo.blamesItself(json)) {
            return new Outcome.InDoubt(batch.endpoint + " failed for this record" + words);
        }
        return status.equals("429")
                ? new Outcome.Stopped(new ApiException(batch.endpoint + " met a rate limit" + words, 429))
                : new Outcome.Refused(batch.endpoint + " refused this record" + words);
    }
}
