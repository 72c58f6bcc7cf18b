package dev.coax.spark.it;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.spark.SparkEnv;

/** Ends the JVM of one executor from within a task, once, with no chance to tidy up. The cluster starts another. */
public final class Kill implements Serializable {
    private static final long serialVersionUID = 1;

    private final String marker;

    /** The folder keeps the note that the kill has happened, so each kill needs its own. */
    public Kill(Path folder) {
        marker = folder.resolve(".killed").toAbsolutePath().toString();
    }

    /** Halts this JVM if it is an executor and the first to get here. */
    public void maybe() {
        String executor = SparkEnv.get().executorId();
        if (executor.equals("driver") || Files.exists(Path.of(marker))) {
            return;
        }
        try {
            Files.writeString(Path.of(marker), executor, StandardOpenOption.CREATE_NEW);
            Runtime.getRuntime().halt(137);
        } catch (FileAlreadyExistsException _) {
            // The other executor was first.
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fails unless an executor was killed, and the driver saw it go. */
    public void assertHappened() {
        try {
            Cluster.awaitLossOf(Files.readString(Path.of(marker)));
        } catch (IOException e) {
            throw new AssertionError("No executor was killed", e);
        }
    }
}
