package dev.coax.xml.binding;

import dev.coax.runtime.convert.Problems;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The ids of the document that is being written, and the references to objects that are still to come. */
final class LinksWritten {
    private record Promise(Object target, String path, boolean isSensitive) {}

    private final Problems problems;
    private final boolean hasReferences;
    private final Map<String, Object> written = new HashMap<>();
    private final Map<String, Promise> promised = new LinkedHashMap<>();
    private final IdentityHashMap<Object, String> fresh = new IdentityHashMap<>();

    LinksWritten(Problems problems, boolean hasReferences) {
        this.problems = problems;
        this.hasReferences = hasReferences;
    }

    /** An id for an object that has none. It is random, so that it is also unique in a file that this is added to. */
    String freshId(Object object) {
        return fresh.computeIfAbsent(object, key -> "id-" + UUID.randomUUID());
    }

    boolean hasFreshId(Object object) {
        return fresh.containsKey(object);
    }

    void adoptFreshIds(LinksWritten earlier) {
        fresh.putAll(earlier.fresh);
    }

    boolean hasFreshIds() {
        return !fresh.isEmpty();
    }

    void define(String id, Object object) {
        if (!hasReferences && written.size() > LinksRead.MOST_UNUSED_IDS) {
            written.clear();
        }
        if (!id.equals(id.trim())) {
            problems.add("", id, "is an id with space around it, which reading would remove");
        } else if (written.putIfAbsent(id, hasReferences ? object : id) != null) {
            problems.add("", id, LinksRead.DUPLICATE);
        }
        Promise promise = promised.remove(id);
        if (promise != null) {
            compare(id, promise.target, object);
        }
    }

    void refer(String id, Object target, @Nullable Part part) {
        Object known = written.get(id);
        if (known == null) {
            Promise promise = new Promise(target, part == null ? "" : part.label(), part != null && part.isSensitive);
            known = promised.computeIfAbsent(id, key -> promise).target;
        }
        compare(id, target, known);
    }

    @SuppressWarnings("ReferenceEquality")
    private void compare(String id, Object one, Object other) {
        if (one != other && !one.equals(other)) {
            problems.add("", id, "is the id of two different objects, one of which is referred to");
        }
    }

    void finish() {
        promised.forEach((id, promise) -> problems.add(
                promise.path,
                promise.isSensitive ? null : id,
                "refers to a " + promise.target.getClass().getSimpleName() + " that is written nowhere"));
    }
}
