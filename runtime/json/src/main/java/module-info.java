/** JSON and JSON Lines as repositories. */
@SuppressWarnings("module") // The module that it exports to is built later.
module dev.coax.json {
    requires transitive dev.coax.files;
    requires transitive tools.jackson.databind;
    requires static com.alibaba.fastjson2;

    exports dev.coax.json;
    exports dev.coax.json.spi to
            dev.coax.infer;
}
