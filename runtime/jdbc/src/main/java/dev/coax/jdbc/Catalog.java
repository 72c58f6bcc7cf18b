package dev.coax.jdbc;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads what tables and columns a database has. */
final class Catalog {
    private final Session session;
    private final Connection connection;

    Catalog(Session session) throws SQLException {
        this.session = session;
        connection = session.connection();
    }

    /** The table of this name, in the given schema or else the first on the search path that has one. */
    static SqlTable find(Session session, @Nullable String schema, String table) {
        try {
            return new Catalog(session).find(schema, table);
        } catch (SQLException e) {
            throw session.readFailure(table, e);
        }
    }

    private SqlTable find(@Nullable String wantedSchema, String wanted) throws SQLException {
        List<String> schemas = wantedSchema == null ? searchPath() : List.of(schemaNamed(wantedSchema));
        List<String> tables = new ArrayList<>();
        List<String> schemaOfTable = new ArrayList<>();
        for (String schema : schemas) {
            List<String> visible = tablesOf(schema);
            visible.removeAll(new HashSet<>(tables));
            tables.addAll(visible);
            schemaOfTable.addAll(Collections.nCopies(visible.size(), schema));
        }
        String owner = wantedSchema == null ? "The database" : "Schema " + schemas.getFirst();
        int found = Names.resolve(owner, "table", wanted, tables);
        return table(schemaOfTable.get(found), tables.get(found));
    }

    String schemaNamed(String wanted) throws SQLException {
        List<String> all = schemas();
        return all.get(Names.resolve("The database", "schema", wanted, all));
    }

    /** The table of exactly this name. */
    SqlTable table(String schema, String name) throws SQLException {
        String sql = (schema.isEmpty() ? "" : session.quote(schema) + '.') + session.quote(name);
        return isSqlite() ? sqliteTable(schema, name, sql) : standardTable(schema, name, sql);
    }

    /** Whether SQL would find a table by this name, unquoted. */
    static boolean has(Session session, String table) {
        try {
            Catalog catalog = new Catalog(session);
            for (String schema : catalog.searchPath()) {
                if (catalog.tablesOf(schema).stream().anyMatch(table::equalsIgnoreCase)) {
                    return true;
                }
            }
            return false;
        } catch (SQLException e) {
            throw session.readFailure(table, e);
        }
    }

    /** Whether each row has the number of the transaction that wrote it, as in PostgreSQL's tables but not its views. */
    static boolean tellsWriters(Session session, SqlTable table) {
        String sql = "SELECT 1 FROM pg_class WHERE oid = to_regclass(?) AND relkind IN ('r', 'p')";
        try {
            return session.dialect() == Dialect.POSTGRESQL
                    && !new Catalog(session).texts(sql, table.sql()).isEmpty();
        } catch (SQLException e) {
            throw session.readFailure(table.name(), e);
        }
    }

    /** The columns that a query gives, found without running it. */
    static List<SqlColumn> describe(Session session, String name, String sql, List<@Nullable Object> parameters) {
        try (PreparedStatement statement = session.connection().prepareStatement(sql)) {
            Parameters.requireCount(name, statement.getParameterMetaData().getParameterCount(), parameters);
            Parameters.bind(statement, parameters);
            return columns(session.dialect(), statement.getMetaData(), Set.of());
        } catch (SQLException e) {
            throw session.readFailure(name, e);
        }
    }

    private static List<SqlColumn> columns(Dialect dialect, @Nullable ResultSetMetaData result, Set<String> defaulted)
            throws SQLException {
        List<SqlColumn> columns = new ArrayList<>();
        for (int i = 1; result != null && i <= result.getColumnCount(); i++) {
            String name = result.getColumnLabel(i);
            columns.add(new SqlColumn(
                    name,
                    Storage.of(dialect, result, i),
                    defaulted.contains(name),
                    result.isNullable(i) == ResultSetMetaData.columnNoNulls));
        }
        return columns;
    }

    List<String> searchPath() throws SQLException {
        return switch (session.dialect()) {
            case SQLITE -> schemas();
            case POSTGRESQL -> texts("SELECT s FROM unnest(current_schemas(true)) s WHERE s <> 'pg_catalog'");
            case STANDARD -> List.of(Objects.requireNonNullElse(connection.getSchema(), ""));
        };
    }

    List<String> schemas() throws SQLException {
        return isSqlite()
                ? texts("SELECT name FROM pragma_database_list ORDER BY name <> 'temp', seq")
                : picked(connection.getMetaData().getSchemas(), row -> row.getString("TABLE_SCHEM"));
    }

    List<String> tablesOf(String schema) throws SQLException {
        if (isSqlite()) {
            return texts("SELECT name FROM " + session.quote(schema) + ".sqlite_master"
                    + " WHERE type IN ('table', 'view') AND substr(name, 1, 7) <> 'sqlite_' ORDER BY name");
        }
        return picked(
                tablesLike(schema, ""),
                row -> String.valueOf(row.getString("TABLE_TYPE")).matches(".*(TABLE|VIEW|TEMPORARY)")
                        ? row.getString("TABLE_NAME")
                        : null);
    }

    /** The driver's rows on the table of this name, or on all if it is empty. */
    ResultSet tablesLike(String schema, String name) throws SQLException {
        String like = Objects.requireNonNullElse(pattern(name), "%");
        return connection.getMetaData().getTables(connection.getCatalog(), pattern(schema), like, null);
    }

    ResultSet columnsOf(String schema, String name) throws SQLException {
        return connection.getMetaData().getColumns(connection.getCatalog(), pattern(schema), pattern(name), "%");
    }

    private SqlTable standardTable(String schema, String name, String sql) throws SQLException {
        DatabaseMetaData database = connection.getMetaData();
        List<String> defaulted = picked(
                columnsOf(schema, name),
                row -> row.getString("COLUMN_DEF") != null || "YES".equals(row.getString("IS_AUTOINCREMENT"))
                        ? row.getString("COLUMN_NAME")
                        : null);
        List<String> key = picked(
                database.getPrimaryKeys(connection.getCatalog(), schema.isEmpty() ? null : schema, name),
                row -> row.getString("COLUMN_NAME"));
        // Unlike getColumns, a result tells the type that lies under a domain.
        try (Statement statement = connection.createStatement();
                ResultSet none = statement.executeQuery("SELECT * FROM " + sql + " WHERE 1 = 0")) {
            List<SqlColumn> columns = columns(session.dialect(), none.getMetaData(), Set.copyOf(defaulted));
            List<SqlColumn> primaryKey = columns.stream()
                    .filter(column -> key.contains(column.name()))
                    .toList();
            return new SqlTable(schema, name, sql, columns, primaryKey, false);
        }
    }

    private SqlTable sqliteTable(String schema, String name, String sql) throws SQLException {
        // Every primary key but the row number needs an index.
        boolean keyIsIndexed = !texts("SELECT name FROM pragma_index_list(?, ?) WHERE origin = 'pk'", name, schema)
                .isEmpty();
        List<SqlColumn> columns = new ArrayList<>();
        List<SqlColumn> primaryKey = new ArrayList<>();
        try (PreparedStatement statement = connection.prepareStatement("SELECT * FROM pragma_table_xinfo(?, ?)")) {
            Parameters.bind(statement, List.of(name, schema));
            ResultSet row = statement.executeQuery();
            while (row.next()) {
                boolean isKey = row.getInt("pk") > 0;
                boolean hasDefault = row.getString("dflt_value") != null || (isKey && !keyIsIndexed);
                SqlColumn column = new SqlColumn(
                        row.getString("name"),
                        Storage.ofSqlite(row.getString("type")),
                        hasDefault,
                        row.getBoolean("notnull"));
                columns.add(column);
                if (isKey) {
                    primaryKey.add(column);
                }
            }
        }
        return new SqlTable(schema, name, sql, columns, primaryKey, primaryKey.size() == 1 && !keyIsIndexed);
    }

    private boolean isSqlite() {
        return session.dialect() == Dialect.SQLITE;
    }

    /** The metadata pattern for just this name, or for any if it is empty. */
    private @Nullable String pattern(String name) throws SQLException {
        String escape = connection.getMetaData().getSearchStringEscape();
        return name.isEmpty()
                ? null
                : name.replace(escape, escape + escape)
                        .replace("_", escape + '_')
                        .replace("%", escape + '%');
    }

    interface Picker<T> {
        /** What to keep from this row, or {@code null} to skip it. */
        @Nullable
        T pick(ResultSet row) throws SQLException;
    }

    List<String> texts(String sql, String... parameters) throws SQLException {
        return picked(sql, List.of(parameters), row -> row.getString(1));
    }

    <T> List<T> picked(String sql, List<String> parameters, Picker<T> picker) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            Parameters.bind(statement, List.copyOf(parameters));
            return picked(statement.executeQuery(), picker);
        }
    }

    static <T> List<T> picked(ResultSet rows, Picker<T> picker) throws SQLException {
        try (rows) {
            List<T> kept = new ArrayList<>();
            while (rows.next()) {
                T value = picker.pick(rows);
                if (value != null) {
                    kept.add(value);
                }
            }
            return kept;
        }
    }
}
