package dev.coax.jdbc;

import java.sql.SQLException;

/** The database took a statement, but it did not change just the row that it was meant for. */
final class RowFailure extends SQLException {
    private static final long serialVersionUID = 1L;

    RowFailure(String reason) {
        super(reason);
    }

    static RowFailure skipped() {
        return new RowFailure("the database skipped the row, through a conflict clause, rule or trigger");
    }
}
