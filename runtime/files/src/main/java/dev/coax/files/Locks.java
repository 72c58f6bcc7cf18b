package dev.coax.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Keeps other processes from replacing some files while this one checks and replaces them. Only POSIX lets a file that
 * is open be replaced, so elsewhere nothing is locked.
 */
final class Locks implements AutoCloseable {
    private final List<FileChannel> held = new ArrayList<>();

    /** Waits for each file that exists, in one order so that no two processes wait for each other. */
    Locks(Collection<Path> files) {
        files.stream().filter(file -> Replacement.posix(file) != null).sorted().forEach(this::lock);
    }

    private void lock(Path file) {
        try {
            // The process that we waited for may have put another file in this one's place.
            for (Version locked = null, now; (now = Version.of(file)) != null && !now.equals(locked); locked = now) {
                FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE);
                held.add(channel);
                channel.lock();
            }
        } catch (IOException | OverlappingFileLockException noLockToBeHad) {
            // The file system has no locks, or this process has the lock. The file's state is still checked.
        }
    }

    @Override
    public void close() {
        for (FileChannel channel : held) {
            try {
                channel.close();
            } catch (IOException nothingWasWritten) {
                // The lock goes all the same.
            }
        }
    }
}
