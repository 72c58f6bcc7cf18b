package dev.coax.jdbc;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What a column can hold.
 *
 * @param typeName the database's name for the type, for messages
 * @param size the most characters, bytes, digits or, for an integer, bits; 0 for no limit
 * @param scale the digits after the point, of a decimal or of a time's seconds
 */
record Storage(Dialect dialect, Kind kind, String typeName, int size, int scale) {
    private static final Pattern SQLITE_INTEGER =
            Pattern.compile("(UNSIGNED )?(TINY|SMALL|MEDIUM|BIG)? ?INT(EGER|\\d+)?( UNSIGNED)? *(\\(.*)?");
    static final Storage SQLITE_NUMERIC = ofSqlite("NUMERIC");
    static final Storage SQLITE_UNTYPED = ofSqlite("");

    /** Types that are read, checked and bound alike. */
    enum Kind {
        TEXT(Types.VARCHAR),
        PADDED_TEXT(Types.VARCHAR),
        /** Text that the database parses, such as an enum or JSON. */
        PARSED_TEXT(Types.OTHER),
        INTEGER(Types.BIGINT),
        DECIMAL(Types.NUMERIC),
        DECIMAL_FLOAT(Types.NUMERIC),
        FLOAT(Types.REAL),
        DOUBLE(Types.DOUBLE),
        BOOLEAN(Types.BOOLEAN),
        BYTES(Types.VARBINARY),
        PADDED_BYTES(Types.VARBINARY),
        UUID(Types.OTHER),
        DATE(Types.DATE),
        TIME(Types.TIME),
        DATE_TIME(Types.TIMESTAMP),
        /** A timestamp with time zone that keeps no offset, as on PostgreSQL. */
        INSTANT(Types.TIMESTAMP_WITH_TIMEZONE),
        OFFSET_DATE_TIME(Types.TIMESTAMP_WITH_TIMEZONE),
        /** In SQLite, holds anything, but turns text that looks like a number into one. */
        NUMERIC_AFFINITY(Types.NULL),
        /** In SQLite, holds anything as it is. */
        NO_AFFINITY(Types.NULL),
        /** Read as text and never written, because what it rounds or cuts off is not known. */
        UNKNOWN(Types.NULL);

        final int sqlType;

        Kind(int sqlType) {
            this.sqlType = sqlType;
        }
    }

    /** The storage of a result's column. */
    static Storage of(Dialect dialect, ResultSetMetaData result, int column) throws SQLException {
        String name = result.getColumnTypeName(column);
        if (dialect == Dialect.SQLITE) {
            // The driver also says NUMERIC for an expression, which has no affinity.
            return name.equals("NUMERIC") ? SQLITE_UNTYPED : ofSqlite(name);
        }
        int type = result.getColumnType(column);
        String lowerName = name.toLowerCase(Locale.ROOT);
        Kind kind = dialect == Dialect.POSTGRESQL ? postgresKind(type, lowerName) : standardKind(type, lowerName);
        int size = kind == Kind.INTEGER ? bits(type, result.isSigned(column)) : result.getPrecision(column);
        int scale = result.getScale(column);
        // PostgreSQL's driver gives a negative scale as its eleven bits.
        return new Storage(dialect, kind, name, size, dialect == Dialect.POSTGRESQL ? scale << 21 >> 21 : scale);
    }

    /** The storage of a declared type, by the rules of https://sqlite.org/datatype3.html. SQLite ignores sizes. */
    static Storage ofSqlite(String declared) {
        String name = declared.toUpperCase(Locale.ROOT);
        Kind kind;
        if (name.contains("INT")) {
            kind = SQLITE_INTEGER.matcher(name).matches() ? Kind.INTEGER : Kind.NUMERIC_AFFINITY;
        } else if (name.contains("CHAR") || name.contains("CLOB") || name.contains("TEXT")) {
            kind = Kind.TEXT;
        } else if (name.contains("BLOB") || name.isEmpty()) {
            kind = Kind.NO_AFFINITY;
        } else if (name.contains("REAL") || name.contains("FLOA") || name.contains("DOUB")) {
            kind = Kind.DOUBLE;
        } else {
            kind = Kind.NUMERIC_AFFINITY;
        }
        return new Storage(Dialect.SQLITE, kind, declared, 0, 0);
    }

    private static Kind postgresKind(int type, String name) {
        return switch (name) {
            case "text", "varchar" -> Kind.TEXT;
            case "json", "jsonb", "xml", "citext", "inet" -> Kind.PARSED_TEXT;
            case "bool" -> Kind.BOOLEAN;
            case "bytea" -> Kind.BYTES;
            case "timestamptz" -> Kind.INSTANT;
            case "money", "timetz", "name", "char", "oid" -> Kind.UNKNOWN;
            // The driver reports an enum as VARCHAR.
            default -> type == Types.VARCHAR ? Kind.PARSED_TEXT : standardKind(type, name);
        };
    }

    private static Kind standardKind(int type, String name) {
        if (name.equals("uuid")) {
            return Kind.UUID;
        }
        return switch (type) {
            case Types.VARCHAR, Types.NVARCHAR, Types.LONGVARCHAR, Types.LONGNVARCHAR, Types.CLOB, Types.NCLOB ->
                Kind.TEXT;
            case Types.CHAR, Types.NCHAR -> Kind.PADDED_TEXT;
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> Kind.INTEGER;
            case Types.NUMERIC, Types.DECIMAL -> name.equals("decfloat") ? Kind.DECIMAL_FLOAT : Kind.DECIMAL;
            case Types.REAL -> Kind.FLOAT;
            case Types.FLOAT, Types.DOUBLE -> name.equals("real") ? Kind.FLOAT : Kind.DOUBLE;
            case Types.BOOLEAN -> Kind.BOOLEAN;
            case Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> Kind.BYTES;
            case Types.BINARY -> Kind.PADDED_BYTES;
            case Types.DATE -> Kind.DATE;
            case Types.TIME -> Kind.TIME;
            case Types.TIMESTAMP -> Kind.DATE_TIME;
            case Types.TIMESTAMP_WITH_TIMEZONE -> Kind.OFFSET_DATE_TIME;
            default -> name.startsWith("enum") ? Kind.PARSED_TEXT : Kind.UNKNOWN;
        };
    }

    private static int bits(int type, boolean signed) {
        return switch (signed ? type : Types.BIGINT) {
            case Types.TINYINT -> Byte.SIZE;
            case Types.SMALLINT -> Short.SIZE;
            case Types.INTEGER -> Integer.SIZE;
            default -> 0;
        };
    }

    /** Whether it is a SQLite column that stores a numeral as its number. */
    boolean makesNumbers() {
        return dialect == Dialect.SQLITE
                && (kind == Kind.INTEGER || kind == Kind.NUMERIC_AFFINITY || kind == Kind.DOUBLE);
    }

    /** Whether the database might have no order or equality for the type, so that only its text can be compared. */
    boolean isOpaque() {
        return kind == Kind.PARSED_TEXT || kind == Kind.UNKNOWN;
    }

    /** SQL that can be compared and sorted, for a reference to such a column. */
    String comparable(String reference) {
        return isOpaque() ? "CAST(" + reference + " AS VARCHAR)" : reference;
    }
}
