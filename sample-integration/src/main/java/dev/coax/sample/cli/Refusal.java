package dev.coax.sample.cli;

import org.jspecify.annotations.Nullable;

/** What a command was given cannot be used, for the reason in the message. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Refusal(String message) {
        this(message, null);
    }

    Refusal(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
