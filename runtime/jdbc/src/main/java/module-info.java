/** Message-level repositories over JDBC. */
module dev.coax.jdbc {
    requires transitive dev.coax.runtime;
    requires transitive java.sql;

    exports dev.coax.jdbc;
}
