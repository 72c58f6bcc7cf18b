package dev.coax.runtime.connect;

import dev.coax.runtime.Described;
import dev.coax.runtime.convert.Problems;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Words problems in the names of the system behind a repository of messages. */
final class Naming {
    final Described described;

    Naming(Object repository, Class<?> message) {
        Objects.requireNonNull(repository, () -> "the repository of " + message.getSimpleName());
        described = repository instanceof Described own ? own : message::getSimpleName;
    }

    String name() {
        return described.name();
    }

    /** The path with its first segment in the system's own name. */
    String path(String path) {
        return Problems.withFirstRenamed(path, described::nameOf);
    }

    /** The system's names for the parts of one link. */
    String paths(List<String> properties) {
        return properties.stream().map(this::path).collect(Collectors.joining(","));
    }
}
