package dev.coax.runtime.connect;

import dev.coax.runtime.Problem;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One record in the graph of a push. */
final class Pushed {
    private static final int MOST_STEPS = 4;

    final Writes<?, ?> writes;
    final Object object;

    /** Its number in the order of discovery, which starts with the input. */
    final int number;

    // These lists grow by Few.plus, since a large push has them all for each record.

    /** The unwritten records whose ids its message needs. */
    List<Pushed> needs = List.of();

    /** The unwritten elements that come just before it in its owners' collections. */
    List<Pushed> follows = List.of();

    List<Claim> claims = List.of();

    /** For each join of its type, the elements. Empty if the record was finished before this push. */
    List<List<Pushed>> joined = List.of();

    /** The records of other connectors that it stands for. */
    List<Place> sources;

    /** Set once it is written, in this push or before. */
    @Nullable
    String key;

    /** Set if it was written in this push, or by one that did not finish. */
    @Nullable
    Receipt receipt;

    /** Whether a new record links to it, or holds it in a collection. */
    boolean referredTo;

    // The parts of its step, which would be one more object for the garbage collector to copy.
    private final @Nullable Pushed holder;
    private final String property;
    private final int index;

    /** An owner's hold on an element. */
    record Claim(Pushed owner, Receipt.Slot slot) {}

    /** How a record was first reached: from the input if there is no holder. An index below 0 is none. */
    record Step(@Nullable Pushed holder, String property, int index) {
        String path() {
            return index < 0 ? property : property + '[' + index + ']';
        }

        Problem problem(@Nullable Object value, String reason) {
            return new Problem(holder == null ? null : holder.origin(), path(), value, reason, null);
        }
    }

    Pushed(Writes<?, ?> writes, Object object, List<Place> sources, int number, Step step) {
        this.writes = writes;
        this.object = object;
        this.sources = sources;
        this.number = number;
        holder = step.holder();
        property = step.property();
        index = step.index();
    }

    boolean isNew() {
        return key == null;
    }

    Receipt receipt() {
        return Objects.requireNonNull(receipt);
    }

    @Nullable
    Pushed ownerBy(Class<?> owner, String link) {
        for (Claim claim : claims) {
            if (claim.owner().writes.type == owner
                    && claim.slot().ownership().link().equals(link)) {
                return claim.owner();
            }
        }
        return null;
    }

    /** The record that it was read from, or else its type and the way to it: {@code Line [3].lines[0]}. */
    String origin() {
        String source = source();
        if (source != null) {
            return source;
        }
        StringBuilder path = new StringBuilder();
        Pushed back = this;
        for (int steps = 0; steps < MOST_STEPS; steps++) {
            Pushed holder = back.holder;
            path.insert(0, new Step(holder, back.property, back.index).path());
            if (holder == null) {
                return writes.type.getSimpleName() + " " + path;
            }
            if (holder.source() != null) {
                return writes.type.getSimpleName() + " " + path + " of " + holder.source();
            }
            path.insert(0, '.');
            back = holder;
        }
        return writes.type.getSimpleName() + " .." + path;
    }

    private @Nullable String source() {
        for (Place place : sources) {
            if (place.position() != null) {
                return place.position().toString();
            }
            if (place.pulledFrom() != null && !Keys.isNone(place.key())) {
                return place.pulledFrom() + " " + Keys.label(place.key());
            }
        }
        return null;
    }
}
