package dev.coax.cli.generate.tables;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which of a database's tables to take. */
public final class JdbcOptions {
    @Option(
            names = "--db-schema",
            paramLabel = "NAME",
            description = "Database: the schema, in place of the connection's own. The password is taken from the"
                    + " environment variable " + JdbcMessages.PASSWORD + ".")
    @Nullable
    String schema;

    @Option(names = "--table", paramLabel = "NAME", description = "Database: only this table or view. Repeatable.")
    List<String> tables = new ArrayList<>();
}
