package dev.coax.migrate.engine;

import dev.coax.migrate.journal.Entries;
import dev.coax.runtime.connect.Filled;
import dev.coax.runtime.connect.Messages;
import dev.coax.runtime.connect.TypeReader;
import dev.coax.runtime.connect.TypeWriter;
import dev.coax.runtime.convert.Counterparts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The records of one ontology type. */
final class RecordKind extends Kind {
    final TypeWriter writer;
    final @Nullable TypeReader reader;
    final List<TypeWriter.Link> links;
    final List<List<Filled>> naturalKeys;

    /** The collections of other types that the target holds as a link in these records. */
    final List<Owning> owners = new ArrayList<>();

    /** Its collections that the source has no way to, so that their elements are embedded. */
    final List<TypeWriter.Owned> embeddedElements = new ArrayList<>();

    final List<JoinKind> embeddedJoins = new ArrayList<>();

    private final boolean hasSecretIds;
    private @Nullable Builder builder;
    private @Nullable Mirror mirror;

    RecordKind(String name, Entries entries, Destination destination, TypeWriter writer, @Nullable TypeReader reader) {
        super(name, entries, destination, writer.filled());
        this.writer = writer;
        this.reader = reader;
        this.links = writer.links();
        this.hasSecretIds = Counterparts.hasSecretId(writer.message())
                || (reader != null && Counterparts.hasSecretId(reader.message()));
        if (writer.message().isSealed()) {
            compared.add(new Filled("class", message -> message.getClass().getSimpleName(), false));
        }
        this.naturalKeys = writer.naturalKeys().stream()
                .map(key -> filled.stream()
                        .filter(property -> key.contains(property.name()))
                        .toList())
                .toList();
    }

    void complete(@Nullable Builder builder, @Nullable Mirror mirror) {
        this.builder = builder;
        this.mirror = mirror;
    }

    @Override
    boolean hasSecretIds() {
        return hasSecretIds;
    }

    Builder builder() {
        return Objects.requireNonNull(builder);
    }

    @Override
    @Nullable
    Messages rows() {
        return reader == null ? null : reader.messages();
    }

    @Override
    @Nullable
    Mirror mirror() {
        return mirror;
    }

    @Override
    Object convert(Item item, Resolver resolver) {
        return writer.convert(item.object(), resolver);
    }

    @Override
    @Nullable
    String targetId(Item item, @Nullable String given) {
        return given;
    }

    @Override
    @Nullable
    Object siblingKey(Item item) {
        if (item.holder != null || owners.isEmpty()) {
            return item.holder;
        }
        return List.of(this, owners.getFirst().ownersOf(item));
    }

    @Override
    String pathTo(Item item, RecordKind linked, String id) {
        if (reader != null && item.source != null) {
            for (TypeReader.Way way : reader.ways()) {
                if (way.form() == TypeReader.Form.LINK
                        && way.target() == linked.writer.type()
                        && Owning.ids(way.targets(), item.source).contains(id)) {
                    return reader.messages().names().nameOf(way.targets().path());
                }
            }
            for (Owning owning : owners) {
                if (owning.owner == linked && owning.ownersOf(item).contains(id)) {
                    return reader.messages().names().nameOf(owning.way.holders().path());
                }
            }
        }
        return "";
    }

    @Override
    boolean hasSecretSource() {
        return reader == null || Counterparts.reachSecrets(reader.message());
    }

    @Override
    boolean isSelfContained() {
        return embeddedElements.isEmpty() && embeddedJoins.isEmpty();
    }

    /** Whether the source can be asked for its records by id. */
    boolean canBeFound() {
        return reader != null && reader.messages().canBeFound();
    }

    /** Whether a record can be created with this link empty, and get it later. */
    boolean canPostpone(TypeWriter.Link link) {
        return link.optional()
                && canBeFound()
                && writer.hasIds()
                && destination.canUpdate()
                && link.properties().stream().noneMatch(writer.names()::requires)
                && writer.naturalKeys().stream().allMatch(key -> Collections.disjoint(key, link.properties()));
    }

    @Override
    long keyPrintOf(Object message) {
        List<String> values = naturalKeysOf(message);
        return values.isEmpty() ? Entries.UNKNOWN : Fingerprint.of(values);
    }

    /** The value of each natural key in a message, without those that have an absent part. */
    List<String> naturalKeysOf(Object message) {
        List<String> found = new ArrayList<>(naturalKeys.size());
        for (int i = 0; i < naturalKeys.size(); i++) {
            List<Filled> key = naturalKeys.get(i);
            if (key.stream().allMatch(part -> isPresent(part.value().apply(message)))) {
                found.add(i + ":" + Fingerprint.wide(key, message));
            }
        }
        return found;
    }

    static boolean isPresent(@Nullable Object value) {
        return value != null && !(value instanceof Optional<?> optional && optional.isEmpty());
    }
}
