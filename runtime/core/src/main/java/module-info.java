/** Repositories and problems, and what generated code calls. */
module dev.coax.runtime {
    requires transitive dev.coax;
    requires static transitive org.jspecify;
    // Only a program with XML calendars of its own reaches the code for them.
    requires static java.xml;

    exports dev.coax.runtime;
    exports dev.coax.runtime.connect;
    exports dev.coax.runtime.convert;
    exports dev.coax.runtime.scalar;
}
