package dev.coax.infer.scan;

import dev.coax.infer.count.Refusal;
import dev.coax.infer.count.Total;
import dev.coax.infer.count.Walker;
import dev.coax.json.spi.Syntax;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.exc.JacksonIOException;

/** What one thread needs to count blocks. */
final class Worker {

    final Items items;

    private final Plan plan;
    private final Findings findings;
    private @Nullable Sieve sieve;
    private byte[] buffer = {};

    Worker(Plan plan, Total total, Findings findings) {
        this.plan = plan;
        this.findings = findings;
        this.items = new Items(new Walker(plan.equivalence(), total), plan.at());
    }

    /** The buffer, with what it holds, and at least this long. */
    byte[] buffer(int size) {
        if (buffer.length < size) {
            buffer = Arrays.copyOf(buffer, size + size / 8);
        }
        return buffer;
    }

    void count(Block block) {
        // A count cannot be taken back, so what is to be skipped must go first.
        if (plan.onSkipped() != null && !sift(block)) {
            return;
        }
        long lineEnds = 0;
        for (int from = block.from(); ; ) {
            try (JsonParser parser = items.walker.parser(block.bytes(), from, block.to())) {
                try {
                    while (items.next(parser)) {
                        // Each call counts a value.
                    }
                    block.source().counted(block.number(), lineEnds + lineEnds(parser));
                    return;
                } catch (JacksonException | Refusal thrown) {
                    // Files that were joined have byte order marks between their values.
                    int token = Math.clamp(from + parser.currentTokenLocation().getByteOffset(), from, block.to());
                    from = Syntax.start(block.bytes(), token, block.to());
                    if (from <= token || !parser.streamReadContext().inRoot()) {
                        if (sift(block)) {
                            // The trial had given up the keys of a huge object, and so missed one that came twice.
                            refuse(block, Fault.at(thrown, parser, lineEnds, -1));
                        }
                        return;
                    }
                    lineEnds += lineEnds(parser);
                }
            }
        }
    }

    /** What finds the lines to skip, if any are to be. */
    @Nullable
    Sieve skipper() {
        return plan.onSkipped() == null ? null : sieve();
    }

    private Sieve sieve() {
        if (sieve == null) {
            sieve = new Sieve(plan);
        }
        return sieve;
    }

    private boolean sift(Block block) {
        return sieve().sift(block, (fault, lines) -> {
            boolean skips = plan.onSkipped() != null && fault.skippable();
            if (skips) {
                findings.skip(block, fault, lines);
            } else {
                refuse(block, fault);
            }
            return skips;
        });
    }

    /** Counts values until one ends beyond this start of the source, and returns what was read after that. */
    byte[] stream(Source source, Block start, InputStream more) {
        int length = start.to() - start.from();
        InputStream all = new SequenceInputStream(new ByteArrayInputStream(start.bytes(), start.from(), length), more);
        ByteArrayOutputStream rest = new ByteArrayOutputStream();
        try (JsonParser parser = items.walker.parser(all)) {
            long opening = -1;
            try {
                while (parser.currentLocation().getByteOffset() < length && parser.nextToken() != null) {
                    opening = parser.currentTokenLocation().getLineNr() - 1L;
                    items.read(parser);
                    opening = -1;
                }
                source.counted(start.number(), lineEnds(parser));
                parser.releaseBuffered(rest);
            } catch (JacksonIOException thrown) {
                throw thrown;
            } catch (JacksonException | Refusal thrown) {
                Fault fault = Fault.at(thrown, parser, 0, opening);
                refuse(start, plan.onSkipped() != null && fault.skippable() ? fault.tooLongToSkip() : fault);
                source.close();
            }
        }
        return rest.toByteArray();
    }

    private static long lineEnds(JsonParser parser) {
        return parser.currentLocation().getLineNr() - 1L;
    }

    void refuse(Block block, Fault fault) {
        findings.stop(block.source(), block.number(), fault);
    }

    void failed(Source source) {
        findings.fail(source);
    }
}
