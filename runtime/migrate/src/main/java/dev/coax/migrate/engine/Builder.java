package dev.coax.migrate.engine;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Links;
import dev.coax.runtime.Problem;
import dev.coax.runtime.connect.TypeReader;
import dev.coax.runtime.connect.TypeWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objenesis.ObjenesisStd;
import org.objenesis.instantiator.ObjectInstantiator;

/** Makes the ontology objects for the messages of one type, reading no more of what they link to than is needed. */
final class Builder {
    final TypeReader reader;

    /** The ways that are read, for their objects or their ids. */
    final List<TypeReader.Way> followed = new ArrayList<>();

    private final WholeObjects whole;
    /** By collection, what makes the stand-ins for the ids of its elements. */
    private final Map<String, ObjectInstantiator<?>> blankElements = new HashMap<>();

    private final IdentityHashMap<Class<?>, ObjectInstantiator<?>> blanks = new IdentityHashMap<>();

    /** For the writer of the reader's type, followed by those of the values that are embedded in it. */
    Builder(WholeObjects whole, TypeReader reader, List<TypeWriter> writers) {
        this.whole = whole;
        this.reader = reader;
        Shortcuts shortcuts = new Shortcuts(reader, writers);
        for (TypeReader.Way way : reader.ways()) {
            if (!shortcuts.skips(way)) {
                followed.add(way);
                if (shortcuts.needsOnlyIds(way)) {
                    blankElements.put(Objects.requireNonNull(way.collection()), blankOf(way));
                }
            } else if (way.form() == TypeReader.Form.LINK) {
                blanks.put(way.target(), blankOf(way));
            }
        }
    }

    private static ObjectInstantiator<?> blankOf(TypeReader.Way way) {
        return new ObjenesisStd(false).getInstantiatorOf(way.target());
    }

    /** Reads what these messages need. */
    Batch prepare(List<Object> messages) {
        Batch batch = new Batch();
        Map<Class<?>, Set<String>> wanted = new HashMap<>();
        for (TypeReader.Way way : followed) {
            if (way.form() != TypeReader.Form.LINK
                    && blankElements.containsKey(way.collection())
                    && whole.idsAlong(way).isComplete) {
                batch.elementIds.put(Objects.requireNonNull(way.collection()), whole.idsAlong(way));
                continue;
            }
            boolean isLink = way.form() == TypeReader.Form.LINK;
            Set<String> ids =
                    isLink ? wanted.computeIfAbsent(way.target(), _ -> new LinkedHashSet<>()) : new LinkedHashSet<>();
            for (Object message : messages) {
                try {
                    if (isLink) {
                        ids.addAll(Owning.ids(way.targets(), message));
                    } else {
                        Optional.ofNullable(reader.messages().idOf(message)).ifPresent(ids::add);
                    }
                } catch (CoercionException _) {
                    // The conversion meets the same bad id, and reports it in its place.
                }
            }
            if (!isLink) {
                String collection = Objects.requireNonNull(way.collection());
                batch.collections.put(collection, whole.elements(reader.type(), collection, List.copyOf(ids)));
            }
        }
        wanted.forEach((type, ids) -> batch.objects.put(type, whole.objects(type, ids)));
        return batch;
    }

    /** The id of the record that a linked object was made from, or stands for. */
    @Nullable
    String idOfWhole(Class<?> type, Object object) {
        return whole.connector.idOf(type, object);
    }

    /** Converts the messages that it was prepared for. */
    final class Batch implements Links {
        private final Map<Class<?>, Map<String, Object>> objects = new HashMap<>();
        private final Map<String, Map<String, Object>> collections = new HashMap<>();
        private final Map<String, ElementIds> elementIds = new HashMap<>();
        private Family family = new Family();

        /** The object for a message. The family learns what its stand-ins stand for. */
        Object build(Object message, Family into) {
            family = into;
            return reader.convert(message, this);
        }

        @Override
        public <T> @Nullable T resolve(Class<T> type, String id) {
            ObjectInstantiator<?> blank = blanks.get(type);
            if (blank == null) {
                return type.cast(
                        unlessFailed(objects.getOrDefault(type, Map.of()).get(id)));
            }
            return standIn(blank, type, id);
        }

        private <T> T standIn(ObjectInstantiator<?> blank, Class<T> type, String id) {
            T standIn = type.cast(blank.newInstance());
            family.put(standIn, new Family.Ref(type, id));
            return standIn;
        }

        @Override
        public <T> List<T> elements(Class<?> owner, String ownerId, String property, Class<T> element) {
            ElementIds ids = elementIds.get(property);
            if (ids != null) {
                ObjectInstantiator<?> blank = Objects.requireNonNull(blankElements.get(property));
                return ids.of(ownerId).stream()
                        .map(id -> standIn(blank, element, id))
                        .toList();
            }
            return unlessFailed(collections.getOrDefault(property, Map.of()).get(ownerId)) instanceof List<?> found
                    ? found.stream().map(element::cast).toList()
                    : List.of();
        }

        @Override
        public <T> @Nullable String idOf(Class<T> type, T value) {
            throw new UnsupportedOperationException("reading does not turn objects into ids");
        }

        private static @Nullable Object unlessFailed(@Nullable Object found) {
            if (!(found instanceof WholeObjects.Failure(List<Problem> problems))) {
                return found;
            }
            if (problems.isEmpty()) {
                return null;
            }
            throw new CoercionException(problems.stream()
                    .map(problem -> new Problem("", null, "Depends on " + problem))
                    .toList());
        }
    }
}
