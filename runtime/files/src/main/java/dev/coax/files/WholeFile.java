package dev.coax.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Writes a file that is not made of messages, so that it holds either all of the new content or all of the old. */
public final class WholeFile {
    private WholeFile() {}

    /** What to write. */
    public interface Content {
        /** Writes it all, and leaves the stream open. */
        void writeTo(OutputStream out) throws IOException;
    }

    /**
     * Creates or replaces a file, which is compressed if its name ends in {@code .gz}. A device, a pipe or an open
     * descriptor cannot be replaced, so it is written directly.
     *
     * @throws java.io.UncheckedIOException if the system refuses
     */
    public static void write(Path file, Content content) {
        Failures.doing("write " + file, () -> {
            // A descriptor may lead to a log that the shell is adding to.
            if (file.toString().matches("/dev/(stdout|stderr|fd/\\d+)")
                    || (Files.exists(file) && !Files.isRegularFile(file))) {
                try (OutputStream out =
                        new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.APPEND))) {
                    content.writeTo(out);
                }
                return;
            }
            Replacement replacement = new Replacement(Replacement.resolve(file), file);
            try {
                content.writeTo(replacement.out);
                replacement.finish();
                replacement.settle();
                replacement.install();
                replacement.syncFolder();
            } finally {
                replacement.discard();
            }
        });
    }
}
