package dev.coax.http;

/** A call to an API failed, or its reply made no sense. The message holds no credential and no sensitive value. */
public sealed class ApiException extends RuntimeException permits WriteException {
    private static final long serialVersionUID = 1;

    private final int status;

    ApiException(String message) {
        this(message, 0);
    }

    ApiException(String message, int status) {
        super(message);
        this.status = status;
    }

    /** The HTTP status that was the reason, or 0 if none was. */
    public int status() {
        return status;
    }
}
