package dev.coax.runtime.connect;

import dev.coax.runtime.spi.Position;
import dev.coax.runtime.spi.Scanned;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives keys to the messages of one stream or one answer, and notices ids that come twice. */
final class Reading {
    private final Source source;
    private final SeenIds seen = new SeenIds();
    private final Map<String, Integer> elementsByOwner = new HashMap<>();
    private long count;

    /** A message, with its number in the reading and whether an earlier one had its id. */
    record Row(
            Object message,
            String key,
            long number,
            boolean repeated,
            @Nullable Position position) {
        Row numbered(long other) {
            return new Row(message, key, other, repeated, position);
        }

        String origin(Source source) {
            return position != null
                    ? position.toString()
                    : source.naming.name() + " " + (Keys.isNone(key) ? "#" + number : Keys.label(key));
        }
    }

    Reading(Source source) {
        this.source = source;
    }

    Row next(@Nullable Object message) {
        if (message == null) {
            throw new IllegalStateException(source.naming.name() + " gave null for a record");
        }
        return message instanceof Scanned.Found<?> found ? row(found.message(), found.position()) : row(message, null);
    }

    private Row row(Object message, @Nullable Position position) {
        count++;
        if (source.id == null) {
            return new Row(message, positionInOwner(message), count, false, position);
        }
        String id = source.id.apply(message);
        return id == null
                ? new Row(message, Keys.NONE, count, false, position)
                : new Row(message, id, count, !seen.add(id), position);
    }

    boolean saw(String id) {
        return seen.contains(id);
    }

    // Elements of one owner come in the same order however they are read, so their position can stand in for an id.
    private String positionInOwner(Object message) {
        for (OwnerLink link : source.ownerLinks) {
            String ownerId = link.ownerId(message);
            if (ownerId != null) {
                String owner = source.naming.paths(link.properties()) + " " + ownerId;
                return Keys.standIn("#" + elementsByOwner.merge(owner, 1, Integer::sum) + " of " + owner);
            }
        }
        return Keys.NONE;
    }
}
