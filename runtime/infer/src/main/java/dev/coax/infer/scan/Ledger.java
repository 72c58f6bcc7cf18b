package dev.coax.infer.scan;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The faults in some pieces of the input. A place is counted from the start of its piece, since the pieces before it
 * are read elsewhere. Their lengths are here too, so that the ledger of all the pieces can give true places.
 */
public final class Ledger implements Serializable {
    private static final long serialVersionUID = 1;

    private static final Comparator<Flaw> ORDER = Comparator.<Flaw>comparingInt(
                    flaw -> flaw.piece().input())
            .thenComparingLong(flaw -> flaw.piece().start())
            .thenComparingLong(Flaw::document)
            .thenComparingLong(flaw -> flaw.firstLine() + flaw.fault().opening());

    private final Length[] lengths;
    private final Flaw[] skipped;
    private final @Nullable Flaw fatal;

    /** A part of the input with this index, which is the same for all documents. The start orders its parts. */
    record Piece(int input, long start) implements Serializable {}

    /** How many line ends a piece of a file has, or how many documents another piece has. */
    record Length(Piece piece, long count) implements Serializable {}

    /** A fault in a file of this name or, with no name, in the document of this index in its piece. */
    record Flaw(Piece piece, @Nullable String name, long document, long firstLine, Fault fault)
            implements Serializable {}

    Ledger(List<Length> lengths, List<Flaw> skipped, @Nullable Flaw fatal) {
        this.lengths = lengths.toArray(Length[]::new);
        this.skipped = skipped.toArray(Flaw[]::new);
        this.fatal = fatal;
    }

    public Ledger merge(Ledger other) {
        boolean isFirst = other.fatal == null || (fatal != null && ORDER.compare(fatal, other.fatal) < 0);
        return new Ledger(
                both(lengths, other.lengths).toList(),
                both(skipped, other.skipped)
                        .sorted(ORDER)
                        .limit(Findings.MOST_TOLD)
                        .toList(),
                isFirst ? fatal : other.fatal);
    }

    /** Throws the first fault that was not skipped, or else tells of those that were. */
    public void conclude(@Nullable Consumer<Problem> onSkipped) {
        if (fatal != null) {
            throw new CoercionException(List.of(problem(fatal)));
        }
        if (onSkipped != null) {
            Stream.of(skipped).map(this::problem).forEach(onSkipped);
        }
    }

    private Problem problem(Flaw flaw) {
        long before = Stream.of(lengths)
                .filter(length -> length.piece().input() == flaw.piece().input()
                        && length.piece().start() < flaw.piece().start())
                .mapToLong(Length::count)
                .sum();
        return flaw.name() == null
                ? flaw.fault().in("document " + (before + flaw.document() + 1), flaw.firstLine())
                : flaw.fault().in(flaw.name(), before + flaw.firstLine());
    }

    private static <T> Stream<T> both(T[] one, T[] other) {
        return Stream.concat(Stream.of(one), Stream.of(other));
    }
}
