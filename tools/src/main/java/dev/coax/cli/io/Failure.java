package dev.coax.cli.io;

import org.jspecify.annotations.Nullable;

/** Stops a command. The user sees the message alone, so it says what is wrong and what to do. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Failure(String message) {
        super(message);
    }

    public Failure(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
