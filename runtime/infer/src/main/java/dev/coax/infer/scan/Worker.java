package dev.coax.infer.scan;

import dev.coax.infer.count.Refusal;
import dev.coax.infer.count.Total;
import dev.coax.infer.count.Walker;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamLocation;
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
        try (JsonParser parser = items.walker.parser(block.bytes(), block.from(), block.to())) {
            while (items.next(parser)) {
                // Each call counts a value.
            }
            counted(block, parser);
        } catch (JacksonException | Refusal thrown) {
            if (sift(block)) {
                throw thrown;
            }
        }
    }

    private boolean sift(Block block) {
        if (sieve == null) {
            sieve = new Sieve(plan);
        }
        return sieve.sift(block, (fault, lines) -> {
            boolean skips = plan.onSkipped() != null && fault.skippable();
            if (skips) {
                findings.skip(block, fault, lines);
            } else {
                refuse(block.source(), block.number(), fault);
            }
            return skips;
        });
    }

    /** Counts values until one ends beyond this start of the input, and returns what was read after that. */
    byte[] stream(Block start, InputStream more) {
        int length = start.to() - start.from();
        InputStream all = new SequenceInputStream(new ByteArrayInputStream(start.bytes(), start.from(), length), more);
        ByteArrayOutputStream rest = new ByteArrayOutputStream();
        try (JsonParser parser = items.walker.parser(all)) {
            try {
                while (parser.currentLocation().getByteOffset() < length && items.next(parser)) {
                    // Each call counts a value.
                }
                counted(start, parser);
                parser.releaseBuffered(rest);
            } catch (JacksonIOException thrown) {
                throw thrown;
            } catch (JacksonException | Refusal thrown) {
                TokenStreamLocation place = Fault.place(thrown, parser);
                Fault fault = Fault.of(thrown, place.getLineNr() - 1L, place.getColumnNr(), place.getLineNr() - 1L);
                refuse(
                        start.source(),
                        start.number(),
                        plan.onSkipped() != null && fault.skippable() ? fault.tooLongToSkip() : fault);
                start.source().close();
            }
        }
        return rest.toByteArray();
    }

    private static void counted(Block block, JsonParser parser) {
        block.source().counted(block.number(), parser.currentLocation().getLineNr() - 1L);
    }

    void refuse(Source source, int block, Fault fault) {
        findings.stop(source, block, fault);
    }

    void failed(Source source) {
        findings.stop(source, Integer.MAX_VALUE, null);
    }
}
