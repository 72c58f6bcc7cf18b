package dev.coax.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** A hidden file beside a target, with the target's permissions and compression, that may take its place. */
final class Replacement {
    final Path path;
    final OutputStream out;

    private final Path target;
    private final FileChannel channel;
    private final @Nullable Deflating gzip;

    /**
     * Starts one.
     *
     * @param named the path that the user gave, which may be a link to the target
     */
    Replacement(Path target, Path named) throws IOException {
        boolean exists = Files.exists(target);
        if (exists && !Files.isRegularFile(target)) {
            throw new IOException("it is not a regular file");
        }
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        boolean compressed = Gzip.isNamed(named.toString()) || (exists && isGzip(target));
        this.target = target;
        path = target.resolveSibling(".coax-" + UUID.randomUUID() + ".tmp");
        // It is private until it is given the target's permissions. A new file gets the usual ones.
        FileAttribute<?>[] access = exists && posix(target) != null
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
                }
                : new FileAttribute<?>[0];
        channel = FileChannel.open(path, Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE), access);
        OutputStream raw = Channels.newOutputStream(channel);
        gzip = compressed ? new Deflating(raw) : null;
        out = new BufferedOutputStream(gzip != null ? gzip : raw, Gzip.BUFFER);
    }

    /** The file that a path leads to, whether or not it exists yet. */
    static Path resolve(Path path) throws IOException {
        if (Files.exists(path)) {
            return path.toRealPath();
        }
        if (Files.isSymbolicLink(path)) {
            throw new IOException("it is a link that leads nowhere");
        }
        Path absolute = path.toAbsolutePath();
        return Objects.requireNonNull(absolute.getParent()).toRealPath().resolve(absolute.getFileName());
    }

    /** Ends its content, which can then be read. */
    void finish() throws IOException {
        out.flush();
        if (gzip != null) {
            gzip.finish();
        }
    }

    /** Puts it on the disk, and gives it the target's group, permissions and, if that is allowed, owner. */
    void settle() throws IOException {
        channel.force(true);
        out.close();
        PosixFileAttributeView own = posix(path);
        if (own != null && Files.exists(target)) {
            PosixFileAttributes wanted = Files.readAttributes(target, PosixFileAttributes.class);
            if (!own.readAttributes().group().equals(wanted.group())) {
                own.setGroup(wanted.group());
            }
            own.setPermissions(wanted.permissions());
            try {
                own.setOwner(wanted.owner());
            } catch (FileSystemException notAllowed) {
                // Only an administrator can give a file away. It stays with the user who wrote it.
            }
        }
    }

    /** Puts it in the target's place. */
    void install() throws IOException {
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Puts it in the place of a target that is missing; or returns false, if another process has just created that. */
    boolean create() throws IOException {
        try {
            // Unlike a rename, a link never replaces a file.
            Files.createLink(target, path);
        } catch (FileAlreadyExistsException e) {
            return false;
        } catch (UnsupportedOperationException | FileSystemException noLinksHere) {
            install();
        }
        return true;
    }

    /** Puts the target's new name on the disk, where the system lets a folder be opened. */
    void syncFolder() {
        try (FileChannel folder = FileChannel.open(Objects.requireNonNull(target.getParent()))) {
            folder.force(true);
        } catch (IOException notOnThisSystem) {
            // The file is in place, and the system writes the folder in its own time.
        }
    }

    /** Removes its hidden name, and so the file unless it has been installed. */
    void discard() {
        try {
            if (gzip != null) {
                gzip.release();
            }
            channel.close();
            Files.deleteIfExists(path);
        } catch (IOException e) {
            // A hidden file stays behind, as after a crash. The failure that led here matters more.
        }
    }

    static @Nullable PosixFileAttributeView posix(Path file) {
        return Files.getFileAttributeView(file, PosixFileAttributeView.class);
    }

    private static boolean isGzip(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Gzip.isMagic(in.readNBytes(2));
        }
    }

    private static final class Deflating extends GZIPOutputStream {
        Deflating(OutputStream out) throws IOException {
            super(out, Gzip.BUFFER);
        }

        void release() {
            def.end();
        }
    }
}
