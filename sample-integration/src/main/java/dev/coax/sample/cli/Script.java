package dev.coax.sample.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The SQL that the jar carries. */
enum Script {
    STORE_TABLES("store-tables.sql"),
    DEMO_CHINOOK("demo-chinook.sql");

    private final String resource;

    Script(String resource) {
        this.resource = resource;
    }

    String text() {
        try (InputStream in = Objects.requireNonNull(Script.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
