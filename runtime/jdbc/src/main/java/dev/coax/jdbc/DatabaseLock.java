package dev.coax.jdbc;

/** A lock that {@link Database#lock} has taken. */
public interface DatabaseLock extends AutoCloseable {
    /**
     * Makes sure that the lock is still held. Call it in each transaction that relies on that.
     *
     * @throws DatabaseException if it is closed or was lost
     */
    void confirm();

    /** Frees the lock: at once, or when the {@link Database#inTransaction} that is running ends. */
    @Override
    void close();
}
