package dev.coax.migrate.engine;

import dev.coax.migrate.MigrationException;
import dev.coax.migrate.journal.Entries;
import dev.coax.runtime.connect.Graph;
import dev.coax.runtime.connect.Messages;
import dev.coax.runtime.connect.TypeReader;
import dev.coax.runtime.connect.TypeWriter;
import dev.coax.runtime.connect.Workings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that one connector takes from another, and the order in which it can be written. */
final class Kinds implements AutoCloseable {
    /** Each after those that it links to, as far as cycles allow. */
    final List<RecordKind> records;

    final List<JoinKind> joins = new ArrayList<>();
    final WholeObjects whole;

    private final IdentityHashMap<Class<?>, RecordKind> byType = new IdentityHashMap<>();

    Kinds(Workings source, Workings target, Sections sections, boolean pretends) {
        whole = new WholeObjects(source);
        List<TypeWriter> writers = target.writers();
        List<RecordKind> declared = new ArrayList<>();
        writers.forEach(writer -> sections.expect(nameOf(writer.type(), writers), writer));
        for (TypeWriter writer : writers) {
            String name = nameOf(writer.type(), writers);
            Destination destination = new Destination(writer.repository(), writer.names(), writer.hasIds(), pretends);
            TypeReader reader = source.reader(writer.type());
            Entries entries = sections.of(name, reader == null ? null : reader.messages(), destination);
            declared.add(new RecordKind(name, entries, destination, writer, reader));
            byType.put(writer.type(), declared.getLast());
        }
        declared.forEach(kind -> relate(kind, sections, pretends));
        WholeObjects stored = new WholeObjects(target);
        for (RecordKind kind : declared) {
            findEmbedded(kind, kind);
            kind.complete(builder(kind), mirror(kind, stored));
        }
        records = inOrder(declared);
        records.forEach(this::check);
    }

    /** The source's way to the collection in this property, unless it is embedded. */
    static TypeReader.@Nullable Way wayTo(RecordKind owner, TypeWriter.Reach reach) {
        return owner.reader == null ? null : wayTo(owner.reader, reach);
    }

    RecordKind of(Class<?> type) {
        return Objects.requireNonNull(byType.get(type), type::getName);
    }

    List<Kind> all() {
        return Stream.<Kind>concat(records.stream(), joins.stream()).toList();
    }

    @Nullable
    Kind named(String name) {
        return all().stream().filter(kind -> kind.name.equals(name)).findFirst().orElse(null);
    }

    /** Whether the owner of these elements may be found in the target, and so bring them along. */
    boolean isOwnedByKey(Kind element) {
        Set<Kind> met = new HashSet<>(Set.of(element));
        for (boolean grew = true; grew; ) {
            grew = false;
            for (RecordKind owner : records) {
                if (owner.writer.owned().stream()
                        .anyMatch(owned -> met.contains(of(owned.reach().target())))) {
                    if (!owner.naturalKeys.isEmpty()) {
                        return true;
                    }
                    grew |= met.add(owner);
                }
            }
        }
        return false;
    }

    /** Whether its records bring no others along, so that nothing needs their ids at once. */
    static boolean isSelfContained(Kind kind) {
        return !(kind instanceof RecordKind records)
                || (records.embeddedElements.isEmpty() && records.embeddedJoins.isEmpty());
    }

    /** Whether the rows of this way are read for a kind of their own. */
    @SuppressWarnings("ReferenceEquality")
    boolean hasPassOver(TypeReader.Way way) {
        return all().stream()
                .map(Kind::rows)
                .anyMatch(
                        rows -> rows != null && rows.repository() == way.rows().repository());
    }

    /** The last kind whose records could be in a cycle in which no link can be left empty. */
    @Nullable
    RecordKind lastInClosedCycle() {
        Graph<RecordKind> graph = new Graph<>(kind -> needs(kind, true));
        List<RecordKind> cyclic = graph.components(records).stream()
                .filter(graph::isCyclic)
                .flatMap(List::stream)
                .toList();
        return records.reversed().stream().filter(cyclic::contains).findFirst().orElse(null);
    }

    private static TypeReader.@Nullable Way wayTo(TypeReader reader, TypeWriter.Reach reach) {
        return reader.ways().stream()
                .filter(way -> reach.property().equals(way.collection()) && way.target() == reach.target())
                .findFirst()
                .orElse(null);
    }

    private static String nameOf(Class<?> type, List<TypeWriter> writers) {
        long alike = writers.stream()
                .filter(other -> other.type().getSimpleName().equals(type.getSimpleName()))
                .count();
        return alike == 1 ? type.getSimpleName() : type.getName();
    }

    private void relate(RecordKind kind, Sections sections, boolean pretends) {
        for (TypeWriter.Owned owned : kind.writer.owned()) {
            TypeReader.Way way = wayTo(kind, owned.reach());
            if (way == null) {
                kind.embeddedElements.add(owned);
            } else {
                of(owned.reach().target()).owners.add(new Owning(kind, owned.link(), way));
            }
        }
        for (TypeWriter.Joined join : kind.writer.joined()) {
            if (!join.isMirror()) {
                String name = kind.name + '.' + join.reach().property();
                Destination destination = new Destination(join.repository(), join.names(), false, pretends);
                joins.add(new JoinKind(
                        name,
                        sections.of(name, null, destination),
                        destination,
                        join,
                        kind,
                        of(join.reach().target())));
                if (joins.getLast().way == null) {
                    kind.embeddedJoins.add(joins.getLast());
                }
            }
        }
    }

    private void findEmbedded(RecordKind root, RecordKind holder) {
        if (root.reader == null) {
            return;
        }
        holder.embeddedJoins.stream()
                .filter(join -> !root.embedded.contains(join))
                .forEach(root.embedded::add);
        for (TypeWriter.Reach reach : Shortcuts.reaches(holder.writer).toList()) {
            RecordKind kind = of(reach.target());
            boolean isBuilt = root.reader.handling().built().stream().anyMatch(reach.target()::isAssignableFrom);
            if ((isBuilt || kind.reader == null) && !root.embedded.contains(kind)) {
                root.embedded.add(kind);
                findEmbedded(root, kind);
            }
        }
    }

    private @Nullable Builder builder(RecordKind kind) {
        if (kind.reader == null) {
            return null;
        }
        List<TypeWriter> writers = new ArrayList<>(List.of(kind.writer));
        for (Kind embedded : kind.embedded) {
            if (embedded instanceof RecordKind record) {
                writers.add(record.writer);
            }
        }
        return new Builder(whole, kind.reader, writers);
    }

    private @Nullable Mirror mirror(RecordKind kind, WholeObjects stored) {
        TypeWriter writer = kind.writer;
        TypeReader reader = stored.connector.reader(writer.type());
        if (reader == null || reader.message() == writer.message()) {
            Messages messages = writer.stored();
            return messages == null ? null : new Mirror(messages, null);
        }
        Map<Class<?>, TypeReader.Side> owners = new HashMap<>();
        for (RecordKind owner : byType.values()) {
            TypeReader ownerReader = stored.connector.reader(owner.writer.type());
            for (TypeWriter.Owned owned : owner.writer.owned()) {
                TypeReader.Way way = ownerReader == null ? null : wayTo(ownerReader, owned.reach());
                if (way != null && way.target() == writer.type() && way.form() == TypeReader.Form.INVERSE) {
                    owners.put(owner.writer.type(), way.holders());
                }
            }
        }
        Builder builder = new Builder(stored, reader, List.of(writer));
        return new Mirror(reader.messages(), new Mirror.Detour(builder, writer, owners));
    }

    private List<RecordKind> inOrder(List<RecordKind> declared) {
        Graph<RecordKind> firm = new Graph<>(kind -> needs(kind, true));
        return new Graph<RecordKind>(kind -> needs(kind, false))
                .components(declared).stream()
                        .flatMap(cycle -> firm.components(cycle).stream())
                        .flatMap(List::stream)
                        .toList();
    }

    private List<RecordKind> needs(RecordKind kind, boolean onlyRequired) {
        List<RecordKind> needed = new ArrayList<>();
        kind.owners.forEach(owning -> needed.add(owning.owner));
        Stream.concat(Stream.of(kind), kind.embedded.stream()).forEach(part -> {
            if (part instanceof RecordKind record) {
                record.links.stream()
                        .filter(link -> !onlyRequired || !record.canPostpone(link))
                        .map(link -> of(link.reach().target()))
                        // An embedded element's reference to its holder is no cycle.
                        .filter(linked -> record == kind || (!onlyRequired && linked != kind))
                        .forEach(needed::add);
            } else if (!onlyRequired) {
                needed.add(((JoinKind) part).element);
            }
        });
        return needed;
    }

    private void check(RecordKind kind) {
        if (kind.reader == null && records.stream().noneMatch(root -> root.embedded.contains(kind))) {
            throw new MigrationException(
                    "The source has " + kind.name + " only inside a type that the target does not take");
        }
        if (!kind.naturalKeys.isEmpty() && kind.mirror() == null) {
            throw new MigrationException(kind.name + " has a natural key, but " + kind.destination.names.name()
                    + " cannot be read to look for it; give that repository a pull()");
        }
        boolean isLinked = joins.stream().anyMatch(join -> join.element == kind)
                || records.stream()
                        .flatMap(other -> other.links.stream())
                        .anyMatch(link -> link.reach().target() == kind.writer.type());
        boolean isEmbedded = records.stream().anyMatch(root -> root.embedded.contains(kind));
        if (isLinked
                && !isEmbedded
                && kind.reader != null
                && !kind.reader.messages().haveIds()) {
            throw new MigrationException("The target links to each " + kind.name + ", but "
                    + kind.reader.message().getSimpleName() + " has no id; mark one with @Identifier");
        }
    }

    @Override
    public void close() {
        records.forEach(kind -> kind.owners.forEach(Owning::close));
    }
}
