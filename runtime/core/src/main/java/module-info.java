/** Repositories and problems, and what generated code calls. */
module dev.coax.runtime {
    requires transitive dev.coax;
    requires static transitive org.jspecify;

    exports dev.coax.runtime;
    exports dev.coax.runtime.base;
    exports dev.coax.runtime.connect;
    exports dev.coax.runtime.convert;
    exports dev.coax.runtime.query;
    exports dev.coax.runtime.row;
    exports dev.coax.runtime.scalar;
    exports dev.coax.runtime.spi;
}
