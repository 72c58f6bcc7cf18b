package dev.coax.runtime;

import java.util.Optional;

/**
 * Tells which id an object has in a connector. Every repository of a generated connector can:
 *
 * <pre>{@code
 * Optional<String> id = Identified.of(billing.invoices()).idOf(invoice);
 * }</pre>
 */
public interface Identified<T> {
    /** The id of this very object, if the connector has read or written its record and that has an id. */
    Optional<String> idOf(T value);

    /**
     * The ids that a connector's repository knows.
     *
     * @throws IllegalArgumentException if the repository is not a connector's
     */
    static <T> Identified<T> of(Repository<T> repository) {
        return cast(repository);
    }

    /** As {@link #of(Repository)}, for a connector that only reads. */
    static <T> Identified<T> of(ReadRepository<T> repository) {
        return cast(repository);
    }

    /** As {@link #of(Repository)}, for a connector that only writes. */
    static <T> Identified<T> of(WriteRepository<T> repository) {
        return cast(repository);
    }

    @SuppressWarnings("unchecked") // A repository identifies the type that it holds.
    private static <T> Identified<T> cast(Object repository) {
        if (repository instanceof Identified<?> identified) {
            return (Identified<T>) identified;
        }
        throw new IllegalArgumentException(repository.getClass().getName() + " is not a connector's repository");
    }
}
