/** Files and streams as repositories, in any format. */
module dev.coax.files {
    requires transitive dev.coax.runtime;

    exports dev.coax.files;
    exports dev.coax.files.spi;
}
