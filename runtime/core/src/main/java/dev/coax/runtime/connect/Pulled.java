package dev.coax.runtime.connect;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One record on its way through a chunk. */
final class Pulled {
    final Reads<?, ?> reads;
    final String key;

    /** For each relation of its type, the records that it leads to. Empty for an object that already existed. */
    final List<List<Pulled>> targets = new ArrayList<>(0);

    Reading.@Nullable Row row;

    @Nullable
    Object object;

    /** It will never be built, and the chunk has a problem that says why. */
    boolean failed;

    /** It has failed so early that its converter could only add noise. */
    boolean rejected;

    Pulled(Reads<?, ?> reads, String key) {
        this.reads = reads;
        this.key = key;
    }

    Object message() {
        return Objects.requireNonNull(row).message();
    }

    Object object() {
        return Objects.requireNonNull(object);
    }

    String origin() {
        return row != null ? row.origin(reads.source) : reads.source.naming.name() + " " + Keys.label(key);
    }

    boolean isMissing() {
        return row == null && object == null;
    }

    boolean isPending() {
        return row != null && object == null && !failed;
    }

    /** The records that it leads to, by relations that are no easier to set late than this. */
    List<Pulled> needs(Relation.Lateness easiest) {
        List<Pulled> needed = new ArrayList<>();
        for (int i = 0; i < targets.size(); i++) {
            if (reads.relations.get(i).lateness.compareTo(easiest) >= 0) {
                needed.addAll(targets.get(i));
            }
        }
        return needed;
    }

    List<Pulled> targetsOf(String property) {
        for (int i = 0; i < targets.size(); i++) {
            if (reads.relations.get(i) instanceof Relation.Held held && held.name.equals(property)) {
                return targets.get(i);
            }
        }
        throw new IllegalStateException(reads.type.getSimpleName() + "." + property + " is not wired");
    }
}
