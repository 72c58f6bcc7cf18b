package dev.coax.http;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Checks an update of a property that a create takes in its path, such as a comment's issue. Most APIs cannot move a
 * record, and pass over such a property in silence.
 */
final class Parents {
    private final Wire<?> wire;

    /** The ids that have been seen in each place, so that one page of its list serves all that are on it. */
    private final Map<Map<String, String>, Set<String>> children = new ConcurrentHashMap<>();

    Parents(Wire<?> wire) {
        this.wire = wire;
    }

    /** Looks for the record where it would now be created, unless the update's path or reply has shown its place. */
    List<Problem> unmoved(Write write, Endpoint update, Set<String> keys, Node reply) {
        Routes routes = wire.routes;
        List<String> unproven = routes.create.placeholders().stream()
                .filter(name -> !update.placeholders().contains(name))
                .map(wire.shape::key)
                .filter(key -> keys.contains(key) && !reply.has(key))
                .toList();
        if (unproven.isEmpty()) {
            return List.of();
        }
        Map<String, String> values = new HashMap<>();
        for (String name : routes.create.placeholders()) {
            values.computeIfAbsent(name, wire.values(null, write.message));
        }
        Set<String> ids = children.computeIfAbsent(values, _ -> ConcurrentHashMap.newKeySet());
        if (ids.contains(Objects.requireNonNull(write.id))) {
            return List.of();
        }
        Paging paging = routes.paging == null ? Paging.link() : routes.paging;
        Pages.Query siblings =
                new Pages.Query(new Endpoint("GET", routes.create.path(), null), paging.rules(), values, List.of());
        String why = "";
        try {
            Pages pages = new Pages(wire.client, siblings, wire::idOf);
            for (Pages.Page page = pages.next(); page != null; page = pages.next()) {
                page.records().forEach(record -> ids.add(pages.identity(record)));
                if (ids.contains(write.id)) {
                    return List.of();
                }
            }
        } catch (ApiException | CoercionException e) {
            if (e instanceof ApiException failed && (failed.status() == 404 || failed.status() == 405)) {
                // The API has no such list.
                return List.of();
            }
            why = ", as far as can be seen: " + e.getMessage();
        }
        return List.of(new Problem(unproven.getFirst(), null, "The record has not moved to where this points" + why));
    }
}
