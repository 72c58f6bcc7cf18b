package dev.coax.migrate;

/** A run was refused or stopped. */
public class MigrationException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** For the reason in the message. */
    public MigrationException(String message) {
        super(message);
    }

    /** For the reason in the message, which another failure led to. */
    public MigrationException(String message, Throwable cause) {
        super(message, cause);
    }
}
