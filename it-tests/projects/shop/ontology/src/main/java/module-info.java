module shop.ontology {
    requires transitive dev.coax.runtime;

    exports shop.ontology;
}
