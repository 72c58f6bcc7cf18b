package dev.coax.migrate.engine;

import dev.coax.jdbc.Database;
import dev.coax.runtime.connect.TypeWriter;
import dev.coax.runtime.connect.Workings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The repositories that a connector writes.
 *
 * @param database that of the first table among them
 */
record Target(List<Object> repositories, @Nullable Database database) {
    static Target of(Workings connector) {
        List<Object> repositories = new ArrayList<>();
        for (TypeWriter writer : connector.writers()) {
            repositories.add(writer.repository());
            writer.joined().forEach(join -> repositories.add(join.repository()));
        }
        return new Target(
                repositories,
                repositories.stream()
                        .map(Destination::databaseOf)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null));
    }

    boolean isOneDatabase() {
        return database != null
                && repositories.stream().map(Destination::databaseOf).allMatch(database::equals);
    }
}
