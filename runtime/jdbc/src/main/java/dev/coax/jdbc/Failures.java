package dev.coax.jdbc;

import java.sql.SQLException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads drivers' exceptions. */
final class Failures {
    private static final int SQLITE_BUSY = 5;
    private static final int SQLITE_TOO_BIG = 18;
    private static final int SQLITE_CONSTRAINT = 19;
    private static final int SQLITE_MISMATCH = 20;
    private static final Pattern SQLITE_MESSAGE = Pattern.compile("(?s)\\[SQLITE_\\w+] [^(]*\\((.*)\\)");

    private Failures() {}

    /** The database's own words. */
    static String message(SQLException failure) {
        // The exception of a batch only repeats the statement and its values.
        SQLException next = failure.getNextException();
        String message = String.valueOf((next == null ? failure : next).getMessage());
        Matcher sqlite = SQLITE_MESSAGE.matcher(message);
        return sqlite.matches() ? sqlite.group(1) : message.split("; SQL statement:", 2)[0];
    }

    /** The kind of failure, in words that cannot quote a value. */
    static String kind(SQLException failure) {
        String state = String.valueOf(failure.getSQLState());
        String kind = switch (state) {
            case "23502" -> "a NOT NULL constraint failed";
            case "23503", "23506" -> "a foreign key constraint failed";
            case "23505" -> "a unique constraint failed";
            case "23513", "23514" -> "a check constraint failed";
            default -> "the database refused";
        };
        return kind + " (SQLSTATE " + state + "; its message may quote a sensitive value)";
    }

    static boolean isSqliteBusy(SQLException failure) {
        return failure.getErrorCode() == SQLITE_BUSY
                && String.valueOf(failure.getMessage()).startsWith("[SQLITE_");
    }

    static boolean isLostConnection(SQLException failure) {
        return String.valueOf(failure.getSQLState()).startsWith("08");
    }

    static boolean isAboutNull(SQLException failure) {
        return "23502".equals(failure.getSQLState())
                || String.valueOf(failure.getMessage()).startsWith("[SQLITE_CONSTRAINT_NOTNULL]");
    }

    /** Whether the database refused the values of a row, so that another row might have passed. */
    static boolean isAboutRow(Dialect dialect, SQLException failure) {
        if (failure instanceof RowFailure) {
            return true;
        }
        if (dialect == Dialect.SQLITE) {
            int code = failure.getErrorCode();
            return code == SQLITE_CONSTRAINT || code == SQLITE_MISMATCH || code == SQLITE_TOO_BIG;
        }
        String state = String.valueOf(failure.getSQLState());
        // Bad data, a constraint, a view's check, a value too long for an index, or what a PostgreSQL trigger raised.
        return state.startsWith("22") || state.startsWith("23") || state.matches("44000|54000|P0001");
    }
}
