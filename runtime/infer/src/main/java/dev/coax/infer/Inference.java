package dev.coax.infer;

import dev.coax.infer.count.Limits;
import dev.coax.infer.scan.Plan;
import dev.coax.infer.scan.Scan;
import dev.coax.json.spi.Syntax;
import dev.coax.runtime.Problem;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Infers the counting type of JSON from every value, on all cores and in bounded memory.
 *
 * {@snippet :
 * Summary summary = Inference.by(Equivalence.KIND).of(List.of(Path.of("events.jsonl.gz")));
 * }
 *
 * <p>An input is any number of JSON values, as in JSON Lines or one document, and may be gzip. An inference is
 * immutable: each option gives a new one.
 */
public final class Inference {
    static final int LEAST_LIMIT = 2;

    private static final int LIMIT = 50_000;
    private static final int BLOCK = 256 * 1024;

    private final Plan plan;

    private Inference(Plan plan) {
        this.plan = plan;
    }

    /** An inference that merges values as this equivalence says. */
    public static Inference by(Equivalence equivalence) {
        int cores = Runtime.getRuntime().availableProcessors();
        return new Inference(
                new Plan(Objects.requireNonNull(equivalence), new Limits(LIMIT, 0), null, null, _ -> {}, cores, BLOCK));
    }

    /**
     * Takes as items the elements of the array at a JSON pointer, in each top-level value. Both {@code ""} and
     * {@code "/"} are that value itself, and a last step of {@code *} takes the values of an object too.
     */
    public Inference at(String pointer) {
        return new Inference(plan.withAt(Syntax.steps(pointer.equals("/") ? "" : pointer)));
    }

    /** Skips and counts malformed lines. The consumer is told of the first 100, in order, when all is read. */
    public Inference skippingMalformed(Consumer<Problem> consumer) {
        return new Inference(plan.withOnSkipped(Objects.requireNonNull(consumer)));
    }

    /** Keeps up to this many distinct {@link Values} at each place, which a summary then holds. */
    public Inference keepingValues(int most) {
        return new Inference(plan.withLimits(new Limits(plan.limits().paths(), atLeast(0, most, "number of values"))));
    }

    /** Coarsens a place that has more than this many paths below it, in place of 50,000. */
    public Inference limit(int paths) {
        return new Inference(plan.withLimits(
                new Limits(atLeast(LEAST_LIMIT, paths, "limit"), plan.limits().values())));
    }

    /** Uses this many threads, in place of one for each core. It uses fewer where the heap has under 60 MB for each. */
    public Inference threads(int count) {
        return new Inference(plan.withWork(atLeast(1, count, "number of threads"), plan.blockSize()));
    }

    /** Tells the consumer about once a second, on the calling thread. */
    public Inference onProgress(Consumer<Progress> consumer) {
        return new Inference(plan.withOnProgress(Objects.requireNonNull(consumer)));
    }

    /** Lets a test spread a small input over many blocks. */
    Inference blockSize(int bytes) {
        return new Inference(plan.withWork(plan.threads(), bytes));
    }

    /**
     * Reads files, and the {@linkplain #filesIn files in folders}.
     *
     * @throws dev.coax.runtime.CoercionException for the first malformed value, with its file and line
     * @throws java.io.UncheckedIOException if a file cannot be read
     */
    public Summary of(List<Path> filesAndFolders) {
        return scan(filesIn(filesAndFolders).stream()
                .map(file -> new Scan.Named(
                        file.toString(),
                        Files.isRegularFile(file) ? file.toFile().length() : -1,
                        () -> Files.newInputStream(file)))
                .toList());
    }

    /** Reads a stream to its end, and closes it. Problems call it by this name. */
    public Summary of(InputStream in, String name) {
        return scan(List.of(new Scan.Named(name, -1, () -> in)));
    }

    /**
     * These files, and those at any depth of these folders that end in {@code .json}, {@code .jsonl}, {@code .ndjson} or
     * {@code .geojson}, with or without {@code .gz}. Hidden files and folders are passed over.
     *
     * @throws java.io.UncheckedIOException for a folder that has none
     */
    public static List<Path> filesIn(List<Path> filesAndFolders) {
        return filesAndFolders.stream()
                .flatMap(path -> Folders.json(path).stream())
                .toList();
    }

    /** The other files of these folders, apart from hidden ones, so that a user can be told what was not read. */
    public static List<Path> passedOver(List<Path> filesAndFolders) {
        return filesAndFolders.stream()
                .flatMap(path -> Folders.others(path).stream())
                .toList();
    }

    Plan plan() {
        return plan;
    }

    private Summary scan(List<Scan.Named> inputs) {
        Scan.Result result = Scan.of(plan, inputs);
        return new Summary(result.type(), plan.equivalence().name(), plan.limits(), result.skipped());
    }

    private static int atLeast(int least, int value, String what) {
        if (value < least) {
            throw new IllegalArgumentException("The " + what + " must be at least " + least);
        }
        return value;
    }
}
