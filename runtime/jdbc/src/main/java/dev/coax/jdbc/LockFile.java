package dev.coax.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A locked file beside a SQLite database, which names its holder. The system frees it when the process ends; but POSIX
 * also does when the process closes any other descriptor of the file, so one that is held here is never opened again.
 */
final class LockFile implements Hold {
    private static final String INFIX = "-lock-";
    // Past the text, because Windows lets nobody read a region that is locked.
    private static final long REGION = Long.MAX_VALUE - 1;
    private static final int LONGEST_TEXT = 1024;
    private static final Set<Path> HELD = new HashSet<>();
    private static final List<FileChannel> NEVER_TO_CLOSE = new ArrayList<>();

    private final Path path;
    private final FileChannel channel;
    private final @Nullable Object identity;
    private @Nullable String otherHolder;

    private LockFile(Path path) throws IOException {
        this.path = path;
        identity = identityOf(path);
        channel = FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    static synchronized LockFile take(Path database, UUID id) throws SQLException {
        Path path = Path.of(database + INFIX + Long.toHexString(id.getLeastSignificantBits()));
        try {
            // A holder deletes the file as it leaves, so the one that gets locked may no longer be at the path.
            while (true) {
                LockFile file = lock(create(path));
                if (file != null && file.otherHolder != null) {
                    throw new SQLException(Hold.heldBy(file.otherHolder));
                }
                if (file != null && file.sign()) {
                    return file;
                }
            }
        } catch (IOException e) {
            throw new SQLException("the file " + path + " cannot be locked (" + e + ')', e);
        }
    }

    /** For a failure because the database is busy: words to add, if the holder of one of its locks may be why. */
    static synchronized String holders(SQLException failure, Connection connection) {
        if (!Failures.isSqliteBusy(failure)) {
            return "";
        }
        try {
            Path database = Path.of(Locations.sqliteFile(connection, "main")).toAbsolutePath();
            try (DirectoryStream<Path> files = Files.newDirectoryStream(
                    database.resolveSibling(""), path -> path.toString().startsWith(database + INFIX))) {
                for (Path path : files) {
                    LockFile file = HELD.contains(path) ? null : lock(path);
                    if (file != null && file.otherHolder != null) {
                        return "; " + Hold.heldBy(file.otherHolder);
                    } else if (file != null) {
                        file.channel.close();
                    }
                }
            }
            boolean here = HELD.stream().anyMatch(path -> path.toString().startsWith(database + INFIX));
            return here ? "; " + Hold.heldBy(Holder.SELF.toString()) : "";
        } catch (IOException | SQLException e) {
            failure.addSuppressed(e);
            return "";
        }
    }

    private static Path create(Path path) throws IOException {
        try {
            return Files.createFile(path);
        } catch (FileAlreadyExistsException _) {
            return path;
        }
    }

    /** The file, either locked or with its other holder; {@code null} if it is gone. */
    private static @Nullable LockFile lock(Path path) throws IOException {
        LockFile file;
        try {
            file = new LockFile(path);
        } catch (NoSuchFileException e) {
            if (Files.isSymbolicLink(path)) {
                throw e;
            }
            return null;
        }
        try {
            if (file.channel.tryLock(REGION, 1, false) == null) {
                ByteBuffer text = ByteBuffer.allocate(LONGEST_TEXT);
                file.otherHolder = file.channel.read(text) > 0
                        ? UTF_8.decode(text.flip()).toString()
                        : "a process that is just starting";
                file.channel.close();
            }
        } catch (OverlappingFileLockException _) {
            // A copy of this class in another loader holds it.
            NEVER_TO_CLOSE.add(file.channel);
            file.otherHolder = Holder.SELF.toString();
        } catch (IOException e) {
            file.channel.close();
            throw e;
        }
        return file;
    }

    private boolean sign() throws IOException {
        try {
            if (renew()) {
                channel.truncate(0).write(UTF_8.encode(Holder.SELF.toString()));
                HELD.add(path);
                return true;
            }
        } catch (IOException e) {
            channel.close();
            throw e;
        }
        channel.close();
        return false;
    }

    @Override
    public boolean renew() {
        try {
            return channel.isOpen() && Objects.equals(identity, identityOf(path));
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    public void release() throws SQLException {
        synchronized (LockFile.class) {
            try (channel) {
                HELD.remove(path);
                if (renew()) {
                    Files.delete(path);
                }
            } catch (IOException e) {
                throw new SQLException(e);
            }
        }
    }

    private static @Nullable Object identityOf(Path path) throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class).fileKey();
    }
}
