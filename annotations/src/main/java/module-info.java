/** The annotations that Coax reads. */
module dev.coax {
    exports dev.coax;
}
