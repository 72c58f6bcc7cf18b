package dev.coax.files;

import dev.coax.runtime.IdRepository;
import dev.coax.runtime.Revocable;
import dev.coax.runtime.Staging;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file of messages. A write goes to a new file beside it, which takes its place only once it is complete; so readers
 * see the old file or the new one, and a failure leaves the old one.
 *
 * <p>Adding to a file therefore copies it. A {@link dev.coax.runtime.Transfer}, a connector's push and {@link
 * Folder#inTransaction} each do that once, however many batches they write.
 */
public final class FileRepository<T> extends StreamRepository<T> implements IdRepository<T>, Revocable, Staging.Member {
    final Path path;

    /** Whether what the file holds is to be replaced by the next write. */
    volatile boolean stale;

    private @Nullable Draft<T> draft;
    private @Nullable Index<T> byId;
    private @Nullable Folder folder;

    FileRepository(Format<T> format, Path path, MessageIds<T> ids, boolean stale) {
        super(format, path.toString(), Bytes.location(path), () -> List.of(Bytes.of(path)), ids);
        this.path = path;
        this.stale = stale;
    }

    /** A repository of this file that starts empty: its first write replaces the file's messages, and later ones add. */
    public FileRepository<T> replacing() {
        return variant(ids, true);
    }

    @Override
    public FileRepository<T> keyedBy(Function<? super T, @Nullable String> idOf) {
        return variant(ids.keyedBy(idOf), stale);
    }

    /**
     * This repository, for messages that cannot simply be given a new id.
     *
     * @param withId makes the message to write from an unused number and one that has no id
     */
    public FileRepository<T> generatingIds(BiFunction<String, T, T> withId) {
        return variant(ids.generating(withId), stale);
    }

    private FileRepository<T> variant(MessageIds<T> otherIds, boolean startsEmpty) {
        return new FileRepository<>(format, path, otherIds, startsEmpty).in(folder);
    }

    FileRepository<T> in(@Nullable Folder home) {
        folder = home;
        return this;
    }

    /** Finds messages in an index, which the first call builds, and the first after the file has changed. */
    @Override
    public List<T> pullId(List<String> wanted) {
        return byId().find(wanted).stream().map(Found::message).toList();
    }

    private synchronized Index<T> byId() {
        if (byId == null) {
            ids.require();
            byId = index((message, each) -> each.accept(ids.of(message)));
        }
        return byId;
    }

    /** Adds the messages to those in the file, which is created if it is missing. */
    @Override
    public void push(List<T> messages) {
        write(open -> open.add(messages));
    }

    /** As {@link #push}. A message with no id gets the number after the greatest in the file, or a random UUID. */
    @Override
    public List<String> pushId(List<T> messages) {
        ids.require();
        return write(open -> open.add(messages));
    }

    /** Replaces the file's messages by these, as they are, in constant memory. They may come from this very file. */
    public void replace(Stream<? extends T> messages) {
        write(open -> open.replace(output -> output.write(messages)));
    }

    /**
     * As {@link #replace(Stream)}, for so many messages, each given by its index. Where the format allows, they are made
     * and encoded on all cores.
     */
    public void replace(int count, IntFunction<? extends T> messages) {
        write(open -> open.replace(output -> output.write(count, messages)));
    }

    private synchronized List<String> write(Function<Draft<T>, List<String>> work) {
        return Staging.run(List.of(this), _ -> work.apply(Objects.requireNonNull(draft)));
    }

    @Override
    public synchronized void join(Staging staging) {
        if (draft == null) {
            Staging outer = folder == null ? null : folder.transaction();
            draft = new Draft<>(this);
            (outer != null ? outer : staging).stage(Commit.class, Commit::new).add(draft);
        } else if (!draft.belongsToThisThread()) {
            throw new IllegalStateException("Another thread is writing " + path);
        }
    }

    @Override
    public boolean isBlank() {
        try {
            return stale || Files.notExists(path) || Files.size(path) == 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public synchronized void onRollback(Runnable action) {
        if (draft != null) {
            draft.onRollback(action);
        }
    }

    synchronized void leave() {
        draft = null;
    }

    @Override
    List<Bytes> inputs() {
        return stale ? List.of() : super.inputs();
    }
}
