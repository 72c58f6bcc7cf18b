package dev.coax.cli.generate.tables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.cli.Run;
import dev.coax.cli.generate.Compiled;
import dev.coax.jdbc.Database;
import dev.coax.jdbc.TableOutline;
import dev.coax.runtime.Repository;
import dev.coax.runtime.row.RowBinding;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Runs generated rows and connectors, whose types a test cannot name. */
final class Generated {
    private Generated() {}

    static Run generate(Path out, String javaPackage, Object... arguments) {
        Run run = Run.coax(
                Stream.concat(Stream.of("generate", "--out", out, "--package", javaPackage), Stream.of(arguments))
                        .toArray());
        assertThat(run.exit()).as(run.err()).isZero();
        return run;
    }

    @SuppressWarnings("unchecked") // Its messages go only back to it.
    static RowBinding<Object> binding(Compiled code, String row) throws ReflectiveOperationException {
        return (RowBinding<Object>)
                code.type(row + "Binding").getField("INSTANCE").get(null);
    }

    static <T> List<T> all(Stream<T> stream) {
        try (stream) {
            return stream.toList();
        }
    }

    /** Pulls each of a connector's types from one database, and pushes it into the other. */
    @SuppressWarnings("unchecked") // Both repositories come from the same method.
    static void copy(Class<?> connector, Database from, Database to) throws ReflectiveOperationException {
        Method over = connector.getMethod("over", Database.class);
        Object source = over.invoke(null, from);
        Object target = over.invoke(null, to);
        Method[] methods = connector.getMethods();
        Arrays.sort(methods, Comparator.comparing(Method::getName).reversed());
        for (Method method : methods) {
            if (!Modifier.isStatic(method.getModifiers())) {
                ((Repository<Object>) method.invoke(target))
                        .push(all(((Repository<Object>) method.invoke(source)).pull()));
            }
        }
    }

    /**
     * Every row as plain JDBC reads it, sorted.
     *
     * @param upToIds whether a lone whole-number key is left out, and a reference to it replaced by its row
     */
    static List<String> contents(Database database, boolean upToIds) {
        Map<String, TableOutline> tables = new HashMap<>();
        Map<List<String>, Map<String, String>> rows = new HashMap<>();
        for (TableOutline table : database.outline(null, List.of())) {
            tables.put(table.name(), table);
            for (Map<String, String> row : rows(database, table)) {
                List<String> key = new ArrayList<>(List.of(table.name()));
                key.add(
                        table.primaryKey().size() == 1
                                ? row.get(table.primaryKey().getFirst())
                                : "#" + rows.size());
                rows.put(key, row);
            }
        }
        return rows.entrySet().stream()
                .map(row -> row.getKey().getFirst() + (upToIds ? resolved(row.getKey(), tables, rows) : row.getValue()))
                .sorted()
                .toList();
    }

    private static Map<String, String> resolved(
            List<String> key, Map<String, TableOutline> tables, Map<List<String>, Map<String, String>> rows) {
        TableOutline table = Objects.requireNonNull(tables.get(key.getFirst()));
        Map<String, String> row = new LinkedHashMap<>(Objects.requireNonNull(rows.get(key)));
        if (key.getLast().matches("\\d+")) {
            row.remove(table.primaryKey().getFirst());
        }
        for (TableOutline.ForeignKey link : table.foreignKeys()) {
            String column = link.columns().getFirst();
            List<String> target = List.of(
                    link.table(),
                    String.valueOf(Objects.requireNonNull(rows.get(key)).get(column)));
            if (link.columns().size() == 1 && rows.containsKey(target)) {
                row.put(column, resolved(target, tables, rows).toString());
            }
        }
        return row;
    }

    private static List<Map<String, String>> rows(Database database, TableOutline table) {
        return database.withConnection("read " + table.name(), connection -> {
            List<Map<String, String>> rows = new ArrayList<>();
            try (Statement statement = connection.createStatement();
                    ResultSet result = statement.executeQuery(
                            "SELECT * FROM \"" + table.name().replace("\"", "\"\"") + '"')) {
                while (result.next()) {
                    Map<String, String> row = new LinkedHashMap<>();
                    for (int i = 1; i <= table.columns().size(); i++) {
                        // Coax writes a T between the date and the time.
                        String cell =
                                String.valueOf(result.getString(i)).replaceFirst("(?<=^\\d{4}-\\d\\d-\\d\\d) ", "T");
                        row.put(table.columns().get(i - 1).name(), cell);
                    }
                    rows.add(row);
                }
            }
            return rows;
        });
    }
}
