package dev.coax.jdbc;

import java.sql.SQLException;

/** One way to keep other processes from a lock. */
interface Hold {
    /** Whether it still does. */
    boolean renew() throws SQLException;

    void release() throws SQLException;

    /** The words for a lock that someone else has. */
    static String heldBy(String holder) {
        return "another run holds it (" + holder + ')';
    }
}
