package dev.coax.jdbc;

import dev.coax.jdbc.TableOutline.ForeignKey;
import dev.coax.jdbc.TableOutline.Quirk;
import dev.coax.runtime.row.ColumnType;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Describes the tables of one schema. */
final class Outlines {
    private final Session session;
    private final Catalog catalog;
    private final boolean isSqlite;
    private final String schema;
    private final List<String> names;
    private final Set<String> partitions;

    /** The names that lead to another schema's table, or {@code null} if this schema is not searched at all. */
    private final @Nullable List<String> hidden;

    private record KeyPart(
            String key,
            String column,
            String schema,
            String table,
            @Nullable String target) {}

    private Outlines(Session session, @Nullable String wanted) throws SQLException {
        this.session = session;
        catalog = new Catalog(session);
        isSqlite = session.dialect() == Dialect.SQLITE;
        List<String> path = catalog.searchPath();
        if (wanted == null && path.isEmpty()) {
            throw new DatabaseException("The connection has no schema of its own. There are " + catalog.schemas());
        }
        schema = wanted != null ? catalog.schemaNamed(wanted) : isSqlite ? "main" : path.getFirst();
        names = catalog.tablesOf(schema);
        partitions = Set.copyOf(partitions());
        hidden = path.contains(schema) ? new ArrayList<>() : null;
        for (int i = 0; hidden != null && !path.get(i).equals(schema); i++) {
            hidden.addAll(catalog.tablesOf(path.get(i)));
        }
    }

    static List<TableOutline> of(Session session, @Nullable String schema, List<String> tables) {
        try {
            return new Outlines(session, schema).of(tables);
        } catch (SQLException e) {
            throw session.readFailure("the schema", e);
        }
    }

    private List<TableOutline> of(List<String> wanted) throws SQLException {
        List<String> chosen = wanted.isEmpty()
                ? names.stream()
                        .filter(name -> !partitions.contains(name))
                        .sorted()
                        .toList()
                : wanted.stream()
                        .map(name -> names.get(Names.resolve("Schema " + schema, "table", name, names)))
                        .distinct()
                        .toList();
        if (chosen.isEmpty()) {
            throw new DatabaseException(
                    "Schema " + schema + " has no tables. The schemas are " + String.join(", ", catalog.schemas()));
        }
        List<TableOutline> outlines = new ArrayList<>();
        for (String name : chosen) {
            try {
                outlines.add(outline(catalog.table(schema, name)));
            } catch (SQLException e) {
                throw session.readFailure(name, e);
            }
        }
        return outlines;
    }

    /** The tables that only store another's rows: partitions, and those behind SQLite's full-text search. */
    private List<String> partitions() throws SQLException {
        return switch (session.dialect()) {
            case SQLITE ->
                catalog.texts("SELECT name FROM pragma_table_list WHERE type = 'shadow' AND schema = ?", schema);
            case POSTGRESQL ->
                catalog.texts(
                        "SELECT relname FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace"
                                + " WHERE relispartition AND nspname = ?",
                        schema);
            case STANDARD -> List.of();
        };
    }

    private TableOutline outline(SqlTable table) throws SQLException {
        String name = table.name();
        Map<String, String> remarks = new HashMap<>();
        List<String> computed;
        boolean isView;
        String comment = "";
        if (isSqlite) {
            computed = catalog.texts("SELECT name FROM pragma_table_xinfo(?, ?) WHERE hidden > 0", name, schema);
            isView = catalog.texts("SELECT type FROM pragma_table_list(?) WHERE schema = ?", name, schema)
                    .contains("view");
        } else {
            computed = Catalog.picked(catalog.columnsOf(schema, name), row -> {
                remarks.put(row.getString("COLUMN_NAME"), Objects.toString(row.getString("REMARKS"), ""));
                return "YES".equals(row.getString("IS_GENERATEDCOLUMN")) ? row.getString("COLUMN_NAME") : null;
            });
            List<String> about = Catalog.picked(
                            catalog.tablesLike(schema, name),
                            row -> List.of(row.getString("TABLE_TYPE"), Objects.toString(row.getString("REMARKS"), "")))
                    .getFirst();
            isView = about.getFirst().endsWith("VIEW");
            comment = about.getLast();
        }
        List<HeldValues> held = isSqlite ? HeldValues.of(session, table) : List.of();
        List<TableOutline.Column> columns = new ArrayList<>();
        for (SqlColumn column : table.columns()) {
            Storage storage = column.storage();
            HeldValues values = isSqlite ? held.get(columns.size()) : null;
            Quirk quirk = storage.kind() == Storage.Kind.UNKNOWN ? Quirk.READ_ONLY : Quirk.NONE;
            // SQLite lets NULL into any key but its row number, which few mean to allow.
            boolean isFilledKey = table.primaryKey().contains(column) && (values == null || !values.hasNull());
            columns.add(new TableOutline.Column(
                    column.name(),
                    storage.typeName(),
                    values == null ? carrier(storage.kind()) : values.type(),
                    bits(storage),
                    isView || !(column.isNotNull() || isFilledKey),
                    column.hasDefault(),
                    computed.contains(column.name()) ? Quirk.COMPUTED : values == null ? quirk : values.quirk(),
                    remarks.getOrDefault(column.name(), "")));
        }
        boolean needsSchema = hidden == null || hidden.contains(name);
        return new TableOutline(
                schema, name, needsSchema, isView, comment, columns, keyOf(table), foreignKeys(name), heirs(name));
    }

    private List<String> heirs(String table) throws SQLException {
        return session.dialect() != Dialect.POSTGRESQL
                ? List.of()
                : catalog.texts(
                        "SELECT c.relname FROM pg_inherits JOIN pg_class c ON c.oid = inhrelid"
                                + " JOIN pg_class p ON p.oid = inhparent AND p.relnamespace = c.relnamespace"
                                + " JOIN pg_namespace n ON n.oid = p.relnamespace"
                                + " WHERE NOT c.relispartition AND nspname = ? AND p.relname = ? ORDER BY 1",
                        schema,
                        table);
    }

    private List<ForeignKey> foreignKeys(String table) throws SQLException {
        List<KeyPart> parts = isSqlite
                ? catalog.picked(
                        "SELECT * FROM pragma_foreign_key_list(?, ?) ORDER BY id DESC, seq",
                        List.of(table, schema),
                        row -> new KeyPart(
                                row.getString("id"),
                                row.getString("from"),
                                schema,
                                row.getString("table"),
                                row.getString("to")))
                : Catalog.picked(
                        session.connection()
                                .getMetaData()
                                .getImportedKeys(null, schema.isEmpty() ? null : schema, table),
                        row -> new KeyPart(
                                row.getString("FK_NAME") + ' ' + row.getString("PKTABLE_NAME"),
                                row.getString("FKCOLUMN_NAME"),
                                Objects.toString(row.getString("PKTABLE_SCHEM"), ""),
                                row.getString("PKTABLE_NAME"),
                                row.getString("PKCOLUMN_NAME")));
        Map<String, List<KeyPart>> byKey = new LinkedHashMap<>();
        parts.forEach(
                part -> byKey.computeIfAbsent(part.key, _ -> new ArrayList<>()).add(part));
        List<ForeignKey> keys = new ArrayList<>();
        for (List<KeyPart> key : byKey.values()) {
            ForeignKey declared = new ForeignKey(
                    key.stream().map(KeyPart::column).toList(),
                    key.getFirst().schema,
                    key.getFirst().table,
                    key.stream().map(KeyPart::target).filter(Objects::nonNull).toList());
            keys.add(isSqlite ? respelled(declared) : declared);
        }
        // PostgreSQL repeats a key to a partitioned table for each of its partitions.
        return keys.stream()
                .distinct()
                .filter(key -> !(key.schema().equals(schema) && partitions.contains(key.table()))
                        || keys.stream()
                                        .filter(other -> other.columns().equals(key.columns()))
                                        .count()
                                == 1)
                .toList();
    }

    /** SQLite keeps a reference as it was typed: in any case, and with no columns for the primary key. */
    private ForeignKey respelled(ForeignKey key) throws SQLException {
        String table = spelling(key.table(), names);
        String columns = "SELECT name FROM pragma_table_xinfo(?, ?)";
        List<String> all = catalog.texts(columns, table, schema);
        List<String> targets = key.targets().isEmpty()
                ? catalog.texts(columns + " WHERE pk > 0 ORDER BY pk", table, schema)
                : key.targets().stream().map(name -> spelling(name, all)).toList();
        return new ForeignKey(key.columns(), schema, table, targets);
    }

    private static String spelling(String name, List<String> known) {
        return known.contains(name)
                ? name
                : known.stream().filter(name::equalsIgnoreCase).findFirst().orElse(name);
    }

    private static List<String> keyOf(SqlTable table) {
        return table.primaryKey().stream().map(SqlColumn::name).toList();
    }

    private static int bits(Storage storage) {
        return switch (storage.kind()) {
            case INTEGER -> storage.size() == 0 ? Long.SIZE : storage.size();
            case FLOAT -> Float.SIZE;
            case DOUBLE -> Double.SIZE;
            default -> 0;
        };
    }

    private static ColumnType carrier(Storage.Kind kind) {
        return switch (kind) {
            case TEXT, PADDED_TEXT, PARSED_TEXT, UNKNOWN, NUMERIC_AFFINITY, NO_AFFINITY -> ColumnType.TEXT;
            case INTEGER -> ColumnType.LONG;
            case DECIMAL, DECIMAL_FLOAT -> ColumnType.DECIMAL;
            case FLOAT, DOUBLE -> ColumnType.DOUBLE;
            case BOOLEAN -> ColumnType.BOOLEAN;
            case BYTES, PADDED_BYTES -> ColumnType.BYTES;
            case UUID -> ColumnType.UUID;
            case DATE -> ColumnType.DATE;
            case TIME -> ColumnType.TIME;
            case DATE_TIME -> ColumnType.DATE_TIME;
            case INSTANT -> ColumnType.INSTANT;
            case OFFSET_DATE_TIME -> ColumnType.OFFSET_DATE_TIME;
        };
    }
}
