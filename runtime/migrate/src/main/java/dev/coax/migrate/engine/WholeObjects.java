package dev.coax.migrate.engine;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.connect.TypeReader;
import dev.coax.runtime.connect.Workings;
import dev.coax.runtime.convert.Linking;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the linked objects that a conversion looks into, with all that they link to, and keeps the recent ones. */
final class WholeObjects implements AutoCloseable {
    private static final long HEAP_PER_OBJECT = 4_096;

    Workings connector;
    private final IdentityHashMap<TypeReader.Way, ElementIds> elementIds = new IdentityHashMap<>();

    private final long mostKept = Runtime.getRuntime().maxMemory() / HEAP_PER_OBJECT;
    private SoftReference<@Nullable SequencedMap<Family.Ref, Object>> kept = new SoftReference<>(null);

    /** Stands in the place of what could not be read. With no problems, the record does not exist. */
    record Failure(List<Problem> problems) {}

    WholeObjects(Workings connector) {
        this.connector = connector;
    }

    /** By id, each object or its {@link Failure}. */
    Map<String, Object> objects(Class<?> type, Set<String> ids) {
        SequencedMap<Family.Ref, Object> recent = recent();
        Map<String, Object> found = new HashMap<>();
        List<String> missing = new ArrayList<>();
        for (String id : ids) {
            Object object = recent.get(new Family.Ref(type, id));
            if (object == null) {
                missing.add(id);
            } else {
                found.put(id, object);
            }
        }
        halving(missing, some -> connector.objects(type, some), (id, object) -> {
            Object result = isAbsence(object, type, id) ? new Failure(List.of()) : object;
            found.put(id, result);
            recent.put(new Family.Ref(type, id), result);
        });
        while (recent.size() > mostKept) {
            recent.pollFirstEntry();
        }
        return found;
    }

    /** By owner, the list of its elements or a {@link Failure}. */
    Map<String, Object> elements(Class<?> owner, String collection, List<String> ownerIds) {
        // A repository that must be read whole fails here, and not once for each owner.
        connector.elements(owner, collection, List.of());
        Map<String, Object> found = new HashMap<>();
        halving(ownerIds, some -> connector.elements(owner, collection, some), found::put);
        return found;
    }

    /** The ids in the collections that this way leads to. */
    ElementIds idsAlong(TypeReader.Way way) {
        return elementIds.computeIfAbsent(way, ElementIds::new);
    }

    /** Drops all that it has read, which the run has since written to. */
    void forget() {
        close();
        kept.clear();
        connector = connector.afresh();
    }

    @Override
    public void close() {
        elementIds.values().forEach(ElementIds::close);
        elementIds.clear();
    }

    private static boolean isAbsence(Object object, Class<?> type, String id) {
        return object instanceof Failure(List<Problem> problems)
                && problems.stream()
                        .allMatch(problem ->
                                id.equals(problem.value()) && problem.reason().equals(Linking.unknown(type)));
    }

    // A connector reads all or nothing, so the bad records are found by halves.
    private static void halving(
            List<String> ids, Function<List<String>, List<?>> read, BiConsumer<String, Object> each) {
        if (ids.isEmpty()) {
            return;
        }
        try {
            List<?> objects = read.apply(ids);
            for (int i = 0; i < ids.size(); i++) {
                each.accept(ids.get(i), objects.get(i));
            }
        } catch (CoercionException e) {
            if (ids.size() == 1) {
                each.accept(ids.getFirst(), new Failure(e.problems()));
            } else {
                halving(ids.subList(0, ids.size() / 2), read, each);
                halving(ids.subList(ids.size() / 2, ids.size()), read, each);
            }
        }
    }

    private SequencedMap<Family.Ref, Object> recent() {
        SequencedMap<Family.Ref, Object> recent = kept.get();
        if (recent == null) {
            recent = new LinkedHashMap<>(16, 0.75f, true);
            kept = new SoftReference<>(recent);
        }
        return recent;
    }
}
