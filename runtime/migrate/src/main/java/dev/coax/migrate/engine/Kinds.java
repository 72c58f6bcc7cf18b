package dev.coax.migrate.engine;

import dev.coax.migrate.MigrationException;
import dev.coax.migrate.journal.Entries;
import dev.coax.runtime.connect.Messages;
import dev.coax.runtime.connect.TypeReader;
import dev.coax.runtime.connect.TypeWriter;
import dev.coax.runtime.connect.Workings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that one connector takes from another. */
final class Kinds implements AutoCloseable {
    /** Each after those that it links to, as far as cycles allow. */
    final List<RecordKind> records;

    final List<JoinKind> joins = new ArrayList<>();
    final WholeObjects whole;
    final Dependencies dependencies = new Dependencies(this);

    private final WholeObjects stored;
    private final IdentityHashMap<Class<?>, RecordKind> byType = new IdentityHashMap<>();

    Kinds(Workings source, Workings target, Sections sections, boolean pretends) {
        whole = new WholeObjects(source);
        stored = new WholeObjects(target);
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

        for (RecordKind kind : declared) {
            findEmbedded(kind, kind);
            kind.complete(builder(kind), mirror(kind));
        }
        records = dependencies.inOrder(declared);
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

    /** Whether the rows of this way are read for a kind of their own. */
    @SuppressWarnings("ReferenceEquality")
    boolean hasPassOver(TypeReader.Way way) {
        return all().stream()
                .map(Kind::rows)
                .anyMatch(
                        rows -> rows != null && rows.repository() == way.rows().repository());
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

    private @Nullable Mirror mirror(RecordKind kind) {
        TypeWriter writer = kind.writer;
        TypeReader reader = stored.connector.reader(writer.type());
        if (reader == null || reader.message() == writer.message()) {
            Messages messages = writer.stored();
            return messages == null ? null : new Mirror(kind.destination, messages, null);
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
        return new Mirror(kind.destination, reader.messages(), new Mirror.Detour(builder, writer, owners));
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

    /** Drops the linked objects that have been read from either side. */
    void forgetObjects() {
        whole.forget();
        stored.forget();
    }

    @Override
    public void close() {
        whole.close();
        stored.close();
        records.forEach(kind -> kind.owners.forEach(Owning::close));
    }
}
