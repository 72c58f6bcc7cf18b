package dev.coax.runtime.connect;

import dev.coax.runtime.IdReadRepository;
import dev.coax.runtime.LinkLookup;
import dev.coax.runtime.ReadRepository;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A repository of messages that a connector reads. */
final class Source {
    final ReadRepository<?> repository;
    final Naming naming;

    /** The links by which these messages are elements of owners. */
    final List<OwnerLink> ownerLinks;

    @Nullable
    Function<Object, @Nullable String> id;

    Source(ReadRepository<?> repository, Class<?> message, List<OwnerLink> ownerLinks) {
        this.repository = repository;
        this.naming = new Naming(repository, message);
        this.ownerLinks = ownerLinks;
    }

    List<?> pullId(List<String> ids) {
        if (id != null && repository instanceof IdReadRepository<?> byId) {
            return byId.pullId(ids);
        }
        throw new UnsupportedOperationException(naming.name() + " cannot be read by id");
    }

    /** The way to find messages by their owner, if they need not all be read. */
    @Nullable
    LinkLookup<?> lookup() {
        // With no id and two kinds of owner, only a scan shows that both hold the same record.
        boolean recognisable = id != null || ownerLinks.size() < 2;
        return recognisable && repository instanceof LinkLookup<?> lookup ? lookup : null;
    }

    boolean isReadableById() {
        return id != null && repository instanceof IdReadRepository;
    }
}
