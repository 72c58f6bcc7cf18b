package dev.coax.jdbc.binding;

import dev.coax.runtime.convert.Problems;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes a message as a database row. Coax generates one for each {@code @Row}.
 *
 * <p>A binding records problems at the names of properties. The repository changes those to the names of columns, adds
 * the record, and conceals sensitive values.
 */
public interface RowBinding<T> {
    /** The message's columns. */
    RowLayout layout();

    /** The message in the current row, or {@code null} after recording a problem. */
    @Nullable
    T read(RowReader row, Problems problems);

    /** Sets each column from the message, or records why it cannot. */
    void write(T message, RowWriter row, Problems problems);
}
