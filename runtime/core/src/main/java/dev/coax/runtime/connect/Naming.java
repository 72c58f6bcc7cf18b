package dev.coax.runtime.connect;

import dev.coax.runtime.Described;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Words problems in the names of the system behind a repository of messages. */
final class Naming {
    private final Described described;

    Naming(Object repository, Class<?> message) {
        Objects.requireNonNull(repository, () -> "the repository of " + message.getSimpleName());
        described = repository instanceof Described own ? own : message::getSimpleName;
    }

    String name() {
        return described.name();
    }

    /** The path with its first segment in the system's own name. */
    String path(String path) {
        int end = 0;
        while (end < path.length() && path.charAt(end) != '.' && path.charAt(end) != '[') {
            end++;
        }
        return end == 0 ? path : described.nameOf(path.substring(0, end)) + path.substring(end);
    }

    /** The system's names for the parts of one link. */
    String paths(List<String> properties) {
        return properties.stream().map(this::path).collect(Collectors.joining(","));
    }
}
