package dev.coax.xml.stax;

import dev.coax.runtime.CoercionException;
import java.io.IOException;

/** Ends a read or a write. Whatever else is thrown through generated code is a user's, and becomes a problem. */
public final class Abort extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Carries a failure of the stream. */
    public Abort(IOException cause) {
        super(null, cause, false, false);
    }

    /** Carries problems after which nothing more can be learnt. */
    public Abort(CoercionException cause) {
        super(null, cause, false, false);
    }

    /** Work that may be aborted. */
    public interface Work<T> {
        T run() throws IOException;
    }

    /** The result of the work, or else what an abort carried. */
    public static <T> T unwrapping(Work<T> work) throws IOException {
        try {
            return work.run();
        } catch (Abort abort) {
            if (abort.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw abort.getCause() instanceof CoercionException problems ? problems : abort;
        }
    }
}
