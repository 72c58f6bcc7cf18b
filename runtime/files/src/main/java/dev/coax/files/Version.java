package dev.coax.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** What tells one state of a file from another. */
record Version(
        Path file, long size, FileTime modified, @Nullable Object key) {
    /** The file's state now, or {@code null} if it does not exist. */
    static @Nullable Version of(Path file) throws IOException {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return new Version(file, now.size(), now.lastModifiedTime(), now.fileKey());
        } catch (NoSuchFileException e) {
            return null;
        }
    }
}
