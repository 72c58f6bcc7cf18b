package dev.coax.migrate.engine;

import dev.coax.runtime.connect.Handling;
import dev.coax.runtime.connect.TypeReader;
import dev.coax.runtime.connect.TypeWriter;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The relations that need not be read to carry a record from one message to another, because nothing on the way looks
 * into them. A link then gets a blank object that stands for its id, and a collection that other messages hold is empty.
 */
final class Shortcuts {
    private final TypeReader reader;
    private final List<TypeWriter> writers;
    private final Set<Class<?>> unseen = new HashSet<>();

    /** For the writer of the reader's type, followed by those of the values that are embedded in it. */
    Shortcuts(TypeReader reader, List<TypeWriter> writers) {
        this.reader = reader;
        this.writers = writers;
        reader.handling().passed().stream().filter(type -> !isInspected(type)).forEach(unseen::add);
        if (!unseen.isEmpty() && !isPlain()) {
            unseen.clear();
        }
    }

    /** Whether the objects that this way leads to can stay unread. */
    boolean skips(TypeReader.Way way) {
        return way.form() == TypeReader.Form.LINK
                ? canBeBlank(way.target())
                : unseen.contains(way.target()) && !isWrittenAsIds(way) && !mayBeWrittenElsewhere(way);
    }

    /** Whether a collection that other messages hold is needed only for the ids of its elements. */
    boolean needsOnlyIds(TypeReader.Way way) {
        return way.form() != TypeReader.Form.LINK
                && canBeBlank(way.target())
                && isWrittenAsIds(way)
                && !hasSets(reader.type());
    }

    private boolean canBeBlank(Class<?> type) {
        return unseen.contains(type) && !Modifier.isAbstract(type.getModifiers()) && !type.isEnum();
    }

    // A set would ask blank objects for their hash codes, and keep only one.
    private static boolean hasSets(Class<?> type) {
        Stream<Class<?>> taken = Stream.<Executable>concat(
                        Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                .flatMap(member -> Stream.of(member.getParameterTypes()));
        return Stream.concat(taken, Stream.of(type.getDeclaredFields()).map(Field::getType))
                        .anyMatch(Set.class::isAssignableFrom)
                || (type.getSuperclass() != null && hasSets(type.getSuperclass()));
    }

    private boolean isWrittenAsIds(TypeReader.Way way) {
        return writers.getFirst().links().stream()
                .anyMatch(link -> link.reach().property().equals(way.collection()));
    }

    private boolean mayBeWrittenElsewhere(TypeReader.Way way) {
        // A class may hand the collection out under another name, which then has no way of its own.
        List<String> collections = reader.ways().stream()
                .filter(other -> other.form() != TypeReader.Form.LINK)
                .map(TypeReader.Way::collection)
                .toList();
        long written = writers.stream()
                .flatMap(Shortcuts::reaches)
                .filter(reach -> reach.target() == way.target() && !collections.contains(reach.property()))
                .count();
        long links = reader.ways().stream()
                .filter(other -> other.form() == TypeReader.Form.LINK && other.target() == way.target())
                .count();
        return written > links;
    }

    /** Every property by which a writer leads to other records. */
    static Stream<TypeWriter.Reach> reaches(TypeWriter writer) {
        return Stream.of(
                        writer.links().stream().map(TypeWriter.Link::reach),
                        writer.owned().stream().map(TypeWriter.Owned::reach),
                        writer.joined().stream().map(TypeWriter.Joined::reach))
                .flatMap(each -> each);
    }

    private boolean isInspected(Class<?> type) {
        return writers.stream()
                .flatMap(writer -> writer.handling().inspected().stream())
                .anyMatch(other -> other.isAssignableFrom(type) || type.isAssignableFrom(other));
    }

    private boolean isPlain() {
        List<Handling> all = new ArrayList<>(List.of(reader.handling()));
        writers.forEach(writer -> all.add(writer.handling()));
        Map<Class<?>, Set<String>> members = new HashMap<>(Map.of(reader.type(), new HashSet<>()));
        all.forEach(handling -> handling.members()
                .forEach((type, names) ->
                        members.computeIfAbsent(type, _ -> new HashSet<>()).addAll(names)));
        // The object may be of a subclass, which overrides what the writer calls.
        members.forEach((type, names) -> members.forEach((other, inherited) -> {
            if (other != type && other.isAssignableFrom(type)) {
                names.addAll(inherited);
            }
        }));
        return members.entrySet().stream().allMatch(each -> PlainCode.isPlain(each.getKey(), each.getValue()));
    }
}
