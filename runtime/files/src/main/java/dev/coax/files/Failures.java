package dev.coax.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words failures to read and write, whose own messages are often no more than a path. */
final class Failures {
    private Failures() {}

    interface Work {
        void run() throws IOException;
    }

    /** Runs work that is described by a verb and its object: {@code write orders.csv}. */
    static void doing(String what, Work work) {
        try {
            work.run();
        } catch (IOException e) {
            throw of(what, e);
        }
    }

    static UncheckedIOException of(String what, IOException e) {
        return new UncheckedIOException("Cannot " + what + ": " + reason(e), e);
    }

    private static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = e instanceof FileSystemException named ? named.getReason() : e.getMessage();
        String own = reason == null ? e.getClass().getSimpleName() : reason;
        // A response body that breaks off says only "closed", and leaves the rest to its cause.
        String more = e.getCause() instanceof IOException cause ? reason(cause) : "";
        return own.contains(more) ? own : own + ": " + more;
    }
}
