package dev.coax.runtime.connect;

import dev.coax.runtime.Described;
import dev.coax.runtime.PerRecordReads;
import dev.coax.runtime.ReadRepository;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.spi.Scanned;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A repository of messages, as a migration reads it. Each message may come as a {@link Scanned.Found}. */
public final class Messages {
    private final Source source;

    Messages(Source source) {
        this.source = source;
    }

    /** The messages in a repository that is written, if it can be read too. */
    static @Nullable Messages in(Object repository, Class<?> message, @Nullable Function<Object, @Nullable String> id) {
        if (!(repository instanceof ReadRepository<?> readable)) {
            return null;
        }
        Source source = new Source(readable, message, List.of());
        source.id = id;
        return new Messages(source);
    }

    /** The user's repository. */
    public Object repository() {
        return source.repository;
    }

    /** The system's names. */
    public Described names() {
        return source.naming.described;
    }

    /** Whether messages have ids of their own. */
    public boolean haveIds() {
        return source.id != null;
    }

    /** Whether {@link #find} works. */
    public boolean canBeFound() {
        return source.isReadableById();
    }

    /** A message's own id. */
    public @Nullable String idOf(Object message) {
        return source.idOf(message);
    }

    /** Every message. The caller closes the stream. */
    public Stream<?> all(Consumer<Unreadable> unreadable) {
        return switch (source.repository) {
            case Scanned<?> scanned -> scanned.scan(unreadable);
            case PerRecordReads<?> reads -> reads.pull(unreadable);
            default -> source.pull();
        };
    }

    /** The messages with these ids, in any order. */
    public List<?> find(List<String> ids, Consumer<Unreadable> unreadable) {
        Scanned.Index<?> index = source.byId();
        if (index != null) {
            return index.find(ids, unreadable);
        }
        return source.repository instanceof PerRecordReads<?> reads
                ? reads.pullId(ids, unreadable)
                : source.pullId(ids);
    }
}
