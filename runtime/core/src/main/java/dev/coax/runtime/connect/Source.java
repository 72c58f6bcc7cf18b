package dev.coax.runtime.connect;

import dev.coax.runtime.IdReadRepository;
import dev.coax.runtime.LinkLookup;
import dev.coax.runtime.ReadRepository;
import dev.coax.runtime.spi.Scanned;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A repository of messages that a connector reads. */
final class Source {
    final ReadRepository<?> repository;
    final Naming naming;

    /** The links by which these messages are elements of owners. */
    final List<OwnerLink> ownerLinks;

    @Nullable
    Function<Object, @Nullable String> id;

    private Scanned.@Nullable Index<?> byId;
    private final IdentityHashMap<OwnerLink, Scanned.Index<?>> byOwner = new IdentityHashMap<>();

    Source(ReadRepository<?> repository, Class<?> message, List<OwnerLink> ownerLinks) {
        this.repository = repository;
        this.naming = new Naming(repository, message);
        this.ownerLinks = ownerLinks;
    }

    /** Every message. Here and below, each may come as a {@link Scanned.Found}, which a {@link Reading} unwraps. */
    Stream<?> pull() {
        return repository instanceof Scanned<?> scanned ? scanned.scan() : repository.pull();
    }

    @Nullable
    String idOf(Object message) {
        return id == null ? null : id.apply(message);
    }

    List<?> pullId(List<String> ids) {
        Scanned.Index<?> index = byId();
        if (index != null) {
            return index.find(ids);
        }
        if (id != null && repository instanceof IdReadRepository<?> keyed) {
            return keyed.pullId(ids);
        }
        throw new UnsupportedOperationException(naming.name() + " cannot be read by id");
    }

    /** The index by id, of a repository that needs one. */
    Scanned.@Nullable Index<?> byId() {
        Function<Object, @Nullable String> idOf = id;
        if (byId == null && idOf != null && repository instanceof Scanned<?> scanned) {
            byId = scanned.index((message, each) -> each.accept(idOf.apply(message)));
        }
        return byId;
    }

    /** The messages of these owners, if it {@link #findsByOwner}. */
    List<?> pullLinked(OwnerLink link, List<String> ownerIds) {
        return repository instanceof Scanned<?> scanned
                ? byOwner.computeIfAbsent(link, _ -> scanned.index(link.ids())).find(ownerIds)
                : ((LinkLookup<?>) repository).pullLinked(link.properties(), ownerIds);
    }

    /** Whether messages can be found by their owner, so that they need not all be held. */
    boolean findsByOwner() {
        // With no id and two kinds of owner, only a scan shows that both hold the same record.
        boolean recognisable = id != null || ownerLinks.size() < 2;
        return recognisable && (repository instanceof LinkLookup || repository instanceof Scanned);
    }

    boolean isReadableById() {
        return id != null && repository instanceof IdReadRepository;
    }
}
