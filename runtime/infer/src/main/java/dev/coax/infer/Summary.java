package dev.coax.infer;

import dev.coax.infer.count.Limits;
import dev.coax.infer.count.Types;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an inference found. It can be saved, and merged with others in any order. */
public final class Summary {
    private final CountingType type;
    private final String equivalence;
    private final Limits limits;
    private final long skipped;

    Summary(CountingType type, String equivalence, Limits limits, long skipped) {
        this.type = type;
        this.equivalence = equivalence;
        this.limits = limits;
        this.skipped = skipped;
    }

    /** The type of the items. {@link Maps} finds the maps in it. */
    public CountingType type() {
        return type;
    }

    public long items() {
        return type.count();
    }

    /** How many malformed lines were skipped. */
    public long skipped() {
        return skipped;
    }

    /** The name of the equivalence. */
    public String equivalence() {
        return equivalence;
    }

    Limits limits() {
        return limits;
    }

    /** The places where detail was given up to bound memory. */
    public List<Coarsening> coarsenings() {
        Set<Coarsening> found = new LinkedHashSet<>();
        Coarsening.find(type, TypePath.ITEM, found);
        return List.copyOf(found);
    }

    /**
     * The summary of the items of both, within the lower of their limits.
     *
     * @throws IllegalArgumentException if their equivalences differ; {@link #byKind} makes them the same
     */
    public Summary merge(Summary other) {
        if (!equivalence.equals(other.equivalence)) {
            throw new IllegalArgumentException("A summary by " + Notation.key(equivalence)
                    + " does not merge with one by " + Notation.key(other.equivalence));
        }
        Limits lower = new Limits(
                Math.min(limits.paths(), other.limits.paths()), Math.min(limits.values(), other.limits.values()));
        return new Summary(Types.merge(List.of(type, other.type), lower), equivalence, lower, skipped + other.skipped);
    }

    /** The summary that {@link Equivalence#KIND} gives the same items. What was coarsened into a map stays one. */
    public Summary byKind() {
        String kind = Equivalence.KIND.name();
        return equivalence.equals(kind) ? this : new Summary(Types.byKind(type, limits), kind, limits, skipped);
    }

    /** Writes this as JSON, and leaves the stream open. */
    public void write(OutputStream out) {
        SummaryWriter.write(this, out);
    }

    /**
     * Reads what {@link #write} wrote, or that as gzip, and leaves the stream open.
     *
     * @throws dev.coax.runtime.CoercionException if it is no summary, or is damaged; the problem has this name
     */
    public static Summary read(InputStream in, String name) {
        return SummaryReader.read(in, name);
    }

    /** Whether this is a file that starts as a summary does. */
    public static boolean isSummary(Path file) {
        return SummaryReader.recognises(file);
    }

    /** Whether the first bytes of a stream start as a summary does. Give it a kilobyte, or all that there is. */
    public static boolean isSummary(byte[] head) {
        return SummaryReader.recognises("", new ByteArrayInputStream(head));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Summary that
                && type.equals(that.type)
                && equivalence.equals(that.equivalence)
                && limits.equals(that.limits)
                && skipped == that.skipped;
    }

    @Override
    public int hashCode() {
        return Objects.hash(type, equivalence, limits, skipped);
    }

    /** The plain type. */
    @Override
    public String toString() {
        return type.toString();
    }
}
