package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.model.English;
import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.Request;
import dev.coax.cli.generate.model.TypeNames;
import org.jspecify.annotations.Nullable;

/** Names rows after their tables or files, unless there is one and the user has named it. */
final class RowNames {
    private final TypeNames taken = new TypeNames();
    private final @Nullable String given;

    RowNames(Request request, int rows) {
        given = rows == 1 ? request.name() : null;
        if (given == null && request.name() != null) {
            request.notes()
                    .accept("--name is not used: there are " + rows + " kinds of row, each named after its source.");
        }
    }

    String of(String source) {
        return given != null ? given : taken.claim(Names.type(English.singular(source)) + " row");
    }
}
