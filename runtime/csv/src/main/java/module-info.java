/** CSV as repositories. */
module dev.coax.csv {
    requires transitive dev.coax.files;
    requires de.siegmar.fastcsv;

    exports dev.coax.csv;
}
