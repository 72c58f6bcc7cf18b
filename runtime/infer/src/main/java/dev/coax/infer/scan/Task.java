package dev.coax.infer.scan;

import dev.coax.files.OpenInput;
import dev.coax.infer.Spread;
import dev.coax.infer.count.Total;
import dev.coax.infer.scan.Findings.Found;
import dev.coax.infer.scan.Ledger.Flaw;
import dev.coax.infer.scan.Ledger.Length;
import dev.coax.infer.scan.Ledger.Piece;
import dev.coax.runtime.CoercionException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Counts a share of the input on the calling thread, and notes its faults where a {@link Scan} would throw. */
public final class Task {
    private final Plan plan;
    private final Total total;
    private final Findings findings = new Findings();
    private final Worker worker;
    private final List<Length> lengths = new ArrayList<>();

    /** What was counted, and what was wrong. */
    public record Outcome(Scan.Result result, Ledger ledger) {}

    public Task(Plan plan) {
        this.plan = plan;
        this.total = new Total(plan.limits());
        this.worker = new Worker(plan, total, findings);
    }

    public Outcome ofRanges(List<? extends Spread.Range> ranges) {
        Function<Origin, Piece> pieces = source -> {
            Spread.Range range = ranges.get((int) source.index);
            return new Piece(range.file(), range.start());
        };
        for (int i = 0; i < ranges.size() && findings.wants(i); i++) {
            Spread.Range range = ranges.get(i);
            OpenInput content = OpenInput.of(range.name(), () -> Slice.open(range));
            Source source = new Source(i, range.name(), content, plan.blockSize());
            try {
                for (Block block; findings.wants(i) && (block = source.next(worker)) != null; ) {
                    worker.count(block);
                }
            } finally {
                source.close();
            }
            if (range.end() != Long.MAX_VALUE) {
                lengths.add(new Length(pieces.apply(source), source.lineEnds()));
            }
        }
        return outcome((found, fault) -> new Flaw(
                pieces.apply(found.source()),
                found.source().name,
                0,
                found.fault() == null ? 0 : found.firstLine(),
                fault));
    }

    public Outcome ofDocuments(int partition, Iterator<byte[]> documents) {
        long count = 0;
        for (; findings.wants(count) && documents.hasNext(); count++) {
            byte[] document = documents.next();
            // What is skipped gets blanked, so the worker needs a copy.
            byte[] bytes = worker.buffer(document.length);
            System.arraycopy(document, 0, bytes, 0, document.length);
            worker.count(new Block(new Origin(count, ""), 0, bytes, 0, document.length));
        }
        Piece piece = new Piece(0, partition);
        lengths.add(new Length(piece, count));
        return outcome((found, fault) -> new Flaw(piece, null, found.source().index, 1, fault));
    }

    private Outcome outcome(BiFunction<Found, Fault, Flaw> placing) {
        Function<Found, Flaw> flaw = found -> placing.apply(found, faultOf(found));
        Found fatal = findings.fatal();
        if (fatal == null) {
            worker.items.walker.flush();
        }
        return new Outcome(
                new Scan.Result(total.type(), findings.linesSkipped()),
                new Ledger(
                        lengths,
                        findings.skipped().stream().map(flaw).toList(),
                        fatal == null ? null : flaw.apply(fatal)));
    }

    /** Damaged gzip is a fault of the whole file. Any other failure to read is thrown, as another try may succeed. */
    private static Fault faultOf(Found found) {
        if (found.fault() != null) {
            return found.fault();
        }
        RuntimeException failure = found.exception();
        if (failure instanceof CoercionException damage) {
            return new Fault(0, 0, 0, damage.problems().getFirst().reason(), false);
        }
        throw failure;
    }
}
