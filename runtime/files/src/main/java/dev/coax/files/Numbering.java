package dev.coax.files;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.connect.SeenIds;
import dev.coax.runtime.convert.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ids in one file: refuses those that are taken, and gives new ones to messages that have none. */
final class Numbering<T> {
    private final MessageIds<T> ids;
    private final SeenIds taken = new SeenIds();
    private long greatest;
    private long count;
    private boolean refuses;

    Numbering(MessageIds<T> ids) {
        this.ids = ids;
    }

    /** For a file whose ids were not noted as they were written. */
    static <T> Numbering<T> refusing(MessageIds<T> ids) {
        Numbering<T> numbering = new Numbering<>(ids);
        numbering.refuses = true;
        return numbering;
    }

    void noteExisting(StreamRepository<T> file) {
        if (ids.areKnown()) {
            try (Stream<T> all = Scan.<T, T>of(
                    file.format, file.inputs(), file.format::readerBeforeAdding, (message, _, _) -> message)) {
                all.map(ids::of).filter(Objects::nonNull).forEach(this::take);
            }
        }
    }

    /** The messages to write next. Their ids are added to the list. */
    List<T> withIds(List<T> messages, List<String> given, Output<T> output) {
        if (!ids.areKnown()) {
            return messages;
        }
        if (refuses) {
            throw new IllegalStateException(
                    "Messages with ids cannot be pushed after replace in one transaction; use replacing");
        }
        List<Problem> problems = new ArrayList<>();
        List<@Nullable String> own = new ArrayList<>();
        // Ids that are given come first, so that no new one takes a later message's.
        for (T message : messages) {
            String id = ids.of(Objects.requireNonNull(message, "a message to push"));
            own.add(id);
            if (id != null && !take(id)) {
                problems.add(new Problem("", ids.areSensitive() ? null : id, "is already the id of another message")
                        .in(output.origin(own.size())));
            }
        }
        List<T> numbered = new ArrayList<>(messages);
        for (int i = 0; i < numbered.size() && problems.isEmpty(); i++) {
            String id = own.get(i);
            if (id == null) {
                try {
                    id = giveId(numbered, i);
                } catch (RuntimeException e) {
                    Problems refusal = new Problems();
                    refusal.caught("", numbered.get(i), e);
                    String origin = output.origin(i + 1);
                    refusal.all().forEach(problem -> problems.add(problem.in(origin)));
                    break;
                }
            }
            given.add(id);
        }
        if (!problems.isEmpty()) {
            throw new CoercionException(problems);
        }
        return numbered;
    }

    // A function of the user's may make ids whose numbers cannot be seen, so as many are tried as there are ids.
    private String giveId(List<T> messages, int index) {
        T message = messages.get(index);
        for (long tries = 0; tries <= count; tries++) {
            messages.set(index, ids.withNew(Long.toString(++greatest), message));
            String id = ids.of(messages.get(index));
            if (id != null && take(id)) {
                return id;
            }
        }
        throw new IllegalArgumentException("it was given no id that is new");
    }

    private boolean take(String id) {
        greatest = Math.max(greatest, SeenIds.number(id));
        count++;
        return taken.add(id);
    }
}
