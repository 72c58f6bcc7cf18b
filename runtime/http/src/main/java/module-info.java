/** Message-level repositories over REST APIs. */
module dev.coax.http {
    requires transitive dev.coax.json;
    requires transitive java.net.http;
    requires dev.failsafe.core;

    exports dev.coax.http;
}
