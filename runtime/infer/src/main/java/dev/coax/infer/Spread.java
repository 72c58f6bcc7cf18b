package dev.coax.infer;

import dev.coax.infer.count.Limits;
import dev.coax.infer.scan.Ledger;
import dev.coax.infer.scan.Plan;
import dev.coax.infer.scan.Task;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An inference in steps, for an engine that spreads it over machines, as {@code coax-spark} does. Copies of this count
 * shares of the input and merge the results in any order, and the original concludes. Results are bytes, so that any
 * engine can carry them. They are not for keeping.
 */
public final class Spread implements Serializable {
    private static final long serialVersionUID = 1;

    private static final ObjectInputFilter LEDGERS =
            ObjectInputFilter.Config.createFilter("dev.coax.infer.scan.*;java.lang.String;!*");

    private final Options options;
    private final transient @Nullable Plan original;

    /**
     * A stretch of a file, cut at any bytes. It stands for the values that start there, roughly: the ranges that cover a
     * file hold each of its values once.
     */
    public interface Range {
        /** The index of the file among all, which orders their faults. */
        int file();

        /** What problems call the file. */
        String name();

        long start();

        /** The start of the next range, or {@link Long#MAX_VALUE} for the last. */
        long end();

        /** Opens the file, to be read from this offset to its very end. */
        InputStream openAt(long offset) throws IOException;
    }

    private record Options(
            Equivalence equivalence,
            Limits limits,
            @Nullable List<String> at,
            boolean skips,
            int blockSize) implements Serializable {
        Task task() {
            return new Task(new Plan(equivalence, limits, at, skips ? _ -> {} : null, _ -> {}, 1, blockSize));
        }
    }

    private record Result(Summary summary, Ledger ledger) {}

    /**
     * Takes the options of an inference, but for its threads and progress.
     *
     * @throws IllegalArgumentException if its equivalence is not serializable
     */
    public Spread(Inference inference) {
        Plan plan = inference.plan();
        if (!(plan.equivalence() instanceof Serializable)) {
            throw new IllegalArgumentException("The equivalence "
                    + plan.equivalence().getClass().getName() + " must be Serializable to run on other machines");
        }
        options = new Options(plan.equivalence(), plan.limits(), plan.at(), plan.onSkipped() != null, plan.blockSize());
        original = plan;
    }

    /** Whether an inference reads a file of this name that it finds in a folder. */
    public static boolean isJson(String name) {
        return Folders.isJsonName(name);
    }

    /**
     * Counts ranges, which are in the order of the input.
     *
     * @throws UncheckedIOException if one cannot be read
     */
    public byte[] ofRanges(List<? extends Range> ranges) {
        return write(options.task().ofRanges(ranges));
    }

    /** Counts documents in UTF-8, each by itself. Partitions are numbered in the order of the input. */
    public byte[] ofDocuments(int partition, Iterator<byte[]> documents) {
        return write(options.task().ofDocuments(partition, documents));
    }

    /** The result for the shares of both. */
    public static byte[] merge(byte[] one, byte[] other) {
        Result left = read(one);
        Result right = read(other);
        return write(left.summary().merge(right.summary()), left.ledger().merge(right.ledger()));
    }

    /**
     * The summary, from the result for the whole input. The inference's consumer is told of skipped lines.
     *
     * @throws dev.coax.runtime.CoercionException for the first malformed value
     */
    public Summary conclude(byte[] whole) {
        Result result = read(whole);
        Plan plan = Objects.requireNonNull(original, "A copy cannot conclude");
        result.ledger().conclude(plan.onSkipped());
        return result.summary();
    }

    private byte[] write(Task.Outcome outcome) {
        String equivalence = options.equivalence().name();
        return write(
                new Summary(
                        outcome.result().type(),
                        equivalence,
                        options.limits(),
                        outcome.result().skipped()),
                outcome.ledger());
    }

    private static byte[] write(Summary summary, Ledger ledger) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(ledger);
            summary.write(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static Result read(byte[] bytes) {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            in.setObjectInputFilter(LEDGERS);
            Ledger ledger = (Ledger) in.readObject();
            return new Result(Summary.read(in, "a result"), ledger);
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalArgumentException("This is no result of an inference", e);
        }
    }
}
