/** Counting types: the shape of JSON data, with how often each part occurs. */
module dev.coax.infer {
    requires transitive dev.coax.runtime;
    requires dev.coax.json;

    exports dev.coax.infer;
    exports dev.coax.infer.view;
}
