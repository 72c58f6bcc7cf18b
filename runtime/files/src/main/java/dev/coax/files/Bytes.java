package dev.coax.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Something to read.
 *
 * @param file the file that it is, if it is one
 */
record Bytes(
        String name,
        Callable<? extends InputStream> opener,
        @Nullable Path file) {
    static Bytes of(Path file) {
        return of(file.toString(), file);
    }

    static Bytes of(String name, Path file) {
        return new Bytes(name, () -> Files.newInputStream(file), file);
    }

    static Bytes once(String name, InputStream stream) {
        return new Bytes(name, () -> stream, null);
    }

    /** A path, spelled in the same way from any working directory. */
    static String location(Path path) {
        return path.toAbsolutePath().normalize().toString();
    }

    InputStream open() throws IOException {
        try {
            return Objects.requireNonNull(opener.call(), () -> "the stream of " + name);
        } catch (IOException | RuntimeException e) {
            throw e;
        } catch (Exception e) {
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            throw new IOException(e);
        }
    }
}
