package dev.coax.cli.generate.tables;

import dev.coax.cli.Failure;
import dev.coax.cli.generate.Request;
import dev.coax.cli.generate.java.JavaText;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Model;
import dev.coax.jdbc.Database;
import dev.coax.jdbc.DatabaseException;
import dev.coax.jdbc.TableOutline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds a row for each table and view of a database. */
public final class JdbcMessages {
    static final String PASSWORD = "COAX_DB_PASSWORD";

    private JdbcMessages() {}

    /** Reads the schema of a JDBC URL or a SQLite file, and changes nothing. */
    public static Model read(Request request, JdbcOptions options) {
        if (request.inputs().size() != 1) {
            throw new Failure("Give one database at a time");
        }
        List<TableOutline> outlines = outlines(request.inputs().getFirst(), options);
        RowNames names = new RowNames(request, outlines.size());
        Map<String, TableRow> rows = new LinkedHashMap<>();
        for (TableOutline table : outlines) {
            rows.put(table.name(), new TableRow(table, names.of(table.name())));
        }
        List<Message> messages = new ArrayList<>();
        List<Model.Root> roots = new ArrayList<>();
        for (TableRow row : rows.values()) {
            messages.add(row.message(rows, request));
            String place = row.table.needsSchema()
                    ? ", " + JavaText.literal(row.table.schema()) + ", " + JavaText.literal(row.table.name())
                    : "";
            roots.add(new Model.Root(row.name, "database.table(" + row.name + "Binding.INSTANCE" + place + ")"));
        }
        List<String> unnumbered = rows.values().stream()
                .filter(TableRow::lacksNewIds)
                .map(row -> row.table.name())
                .toList();
        if (request.wantsOntology() && !unnumbered.isEmpty()) {
            request.notes()
                    .accept(
                            "The ontology has no ids, so pushing to these tables needs a default for their keys, which they lack: "
                                    + String.join(", ", unnumbered) + ".");
        }
        return new Model(messages, roots);
    }

    private static List<TableOutline> outlines(String input, JdbcOptions options) {
        try (Database database = input.regionMatches(true, 0, "jdbc:", 0, "jdbc:".length())
                ? Database.openReadOnly(input, System.getenv(PASSWORD))
                : Database.openSqliteReadOnly(Path.of(input))) {
            return database.outline(options.schema, options.tables);
        } catch (DatabaseException e) {
            String message = String.valueOf(e.getMessage());
            boolean lacksPassword = message.contains("no password") && System.getenv(PASSWORD) == null;
            throw new Failure(message + (lacksPassword ? " Set the environment variable " + PASSWORD + "." : ""));
        }
    }
}
