module shop.billing {
    requires dev.coax.jdbc;
    requires shop.ontology;
}
