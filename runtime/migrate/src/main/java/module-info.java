/** Migrations and syncs between connectors, with a journal. */
@SuppressWarnings("requires-automatic") // Objenesis names its module in its manifest.
module dev.coax.migrate {
    requires transitive dev.coax.jdbc;
    requires org.objenesis;
    requires tools.jackson.core;

    exports dev.coax.migrate;
}
