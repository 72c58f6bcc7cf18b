package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.java.JavaText;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Model;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Request;
import dev.coax.cli.io.Failure;
import dev.coax.jdbc.Database;
import dev.coax.jdbc.DatabaseException;
import dev.coax.jdbc.TableOutline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
        List<TableRow> rows = new ArrayList<>();
        for (TableOutline table : outlines) {
            TableRow row = new TableRow(table, names.of(table.name()));
            if (row.columns().isEmpty()) {
                request.notes().accept(table.name() + " is left out, since it has no column to write.");
            } else {
                rows.add(row);
            }
        }
        TableLinks.add(rows);
        List<Message.Row> messages = new ArrayList<>();
        List<Model.Root> roots = new ArrayList<>();
        for (TableRow row : rows) {
            messages.add(row.message(request.notes()));
            String place = row.table.needsSchema()
                    ? ", " + JavaText.literal(row.table.schema()) + ", " + JavaText.literal(row.table.name())
                    : "";
            roots.add(new Model.Root(row.name, "database.table(" + row.name + "Binding.INSTANCE" + place + ")"));
        }
        if (request.wantsOntology()) {
            refuseHeirs(outlines);
            noteMissingDefaults(rows, messages, request.notes());
        }
        return new Model(List.copyOf(messages), roots);
    }

    private static void refuseHeirs(List<TableOutline> tables) {
        for (TableOutline parent : tables) {
            for (TableOutline heir : tables) {
                if (parent.heirs().contains(heir.name())) {
                    throw new Failure(heir.name() + " inherits from " + parent.name()
                            + ", so a connector over both would give its rows twice. Choose tables with --table.");
                }
            }
        }
    }

    private static void noteMissingDefaults(List<TableRow> rows, List<Message.Row> messages, Consumer<String> notes) {
        // The target of a suggested link keeps its id.
        Set<String> suggested = messages.stream()
                .flatMap(message -> message.properties().stream())
                .flatMap(property -> Stream.ofNullable(property.link()))
                .filter(link -> !link.isCertain())
                .map(Property.Link::message)
                .collect(Collectors.toSet());
        List<String> unnumbered = rows.stream()
                .filter(row -> row.lacksNewIds() && !suggested.contains(row.name))
                .map(row -> row.table.name())
                .toList();
        if (!unnumbered.isEmpty()) {
            notes.accept("The ontology has no ids, so pushing to these tables needs a default for their keys,"
                    + " which they lack: " + String.join(", ", unnumbered) + ".");
        }
    }

    private static List<TableOutline> outlines(String input, JdbcOptions options) {
        // The driver would take all that for the host's name, and send it to a name server.
        if (input.matches("(?is)jdbc:postgresql://[^/?]*@.*")) {
            throw new Failure(
                    "A JDBC URL takes no user before its host. Give jdbc:postgresql://host/name?user=me, and set "
                            + PASSWORD + ".");
        }
        try (Database database = input.regionMatches(true, 0, "jdbc:", 0, "jdbc:".length())
                ? Database.openReadOnly(input, System.getenv(PASSWORD))
                : Database.openSqliteReadOnly(Path.of(input))) {
            // A connector over a migration's journal would copy it, and the copy would pass for a target's own.
            return database.outline(options.schema, options.tables).stream()
                    .filter(table ->
                            !options.tables.isEmpty() || !table.name().matches("(?i)coax_journal(_block|_lock)?"))
                    .toList();
        } catch (DatabaseException e) {
            String message = String.valueOf(e.getMessage());
            boolean lacksPassword = message.contains("no password") && System.getenv(PASSWORD) == null;
            throw new Failure(message + (lacksPassword ? " Set the environment variable " + PASSWORD + "." : ""));
        }
    }
}
