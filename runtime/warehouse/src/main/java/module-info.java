/** Links and merges the records of many systems, and loads views of them. */
module dev.coax.warehouse {
    requires transitive dev.coax.query;
    requires transitive dev.coax.jdbc;
    requires transitive dev.coax.csv;

    exports dev.coax.warehouse;
    exports dev.coax.warehouse.engine;
    exports dev.coax.warehouse.part;
    exports dev.coax.warehouse.sql;
}
