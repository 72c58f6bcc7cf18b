package dev.coax.runtime.connect;

import dev.coax.runtime.ReadRepository;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds messages by their owner, for one pull. A repository that cannot look them up is read once, and kept. */
final class Scans {
    private final IdentityHashMap<ReadRepository<?>, List<?>> messages = new IdentityHashMap<>();
    private final IdentityHashMap<OwnerLink, Map<String, List<Reading.Row>>> indexes = new IdentityHashMap<>();

    /** By owner id, the rows of at least these owners. */
    Map<String, List<Reading.Row>> byOwner(Source source, OwnerLink link, List<String> ownerIds) {
        if (!link.shared() && source.findsByOwner()) {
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
