package dev.coax.runtime.connect;

import dev.coax.runtime.ReadRepository;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds messages for one pull. A repository that cannot look them up by their owner is read once, and kept. */
final class Scans {
    private final IdentityHashMap<ReadRepository<?>, List<?>> messages = new IdentityHashMap<>();
    private final IdentityHashMap<OwnerLink, Map<String, List<Reading.Row>>> indexes = new IdentityHashMap<>();

    private final IdentityHashMap<Source, Map<String, List<Object>>> byId = new IdentityHashMap<>();

    /** Whether all messages have been given, so that no repository is asked. */
    private final boolean isGiven;

    Scans() {
        isGiven = false;
    }

    /** Finds only among these messages of each repository. */
    Scans(IdentityHashMap<ReadRepository<?>, List<?>> given) {
        isGiven = true;
        messages.putAll(given);
    }

    /** The messages with these ids. */
    List<?> byId(Source source, List<String> ids) {
        if (!isGiven) {
            return source.pullId(ids);
        }
        Map<String, List<Object>> index = byId.computeIfAbsent(
                source,
                _ -> all(source)
                        .collect(Collectors.groupingBy(
                                message -> Objects.requireNonNullElse(source.idOf(message), Keys.NONE))));
        return ids.stream()
                .flatMap(id -> index.getOrDefault(id, List.of()).stream())
                .toList();
    }

    /** By owner id, the rows of at least these owners. */
    Map<String, List<Reading.Row>> byOwner(Source source, OwnerLink link, List<String> ownerIds) {
        if (!isGiven && !link.shared() && source.findsByOwner()) {
            return index(source, link, source.pullLinked(link, ownerIds));
        }
        return indexes.computeIfAbsent(
                link,
                _ -> index(source, link, messages.computeIfAbsent(source.repository, repository -> readAll(source))));
    }

    /** Every message, from the scan if there was one. The caller closes the stream. */
    Stream<?> all(Source source) {
        List<?> kept = messages.get(source.repository);
        return kept != null ? kept.stream() : source.pull();
    }

    private static List<?> readAll(Source source) {
        try (Stream<?> all = source.pull()) {
            return all.toList();
        }
    }

    private static Map<String, List<Reading.Row>> index(Source source, OwnerLink link, List<?> messages) {
        Reading reading = new Reading(source);
        Map<String, List<Reading.Row>> index = new HashMap<>();
        for (Object message : messages) {
            Reading.Row row = reading.next(message);
            for (String ownerId : link.ownerIds(row.message())) {
                index.computeIfAbsent(ownerId, _ -> new ArrayList<>()).add(row);
            }
        }
        return index;
    }
}
