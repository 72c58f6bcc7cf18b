package dev.coax.cli.io;

import dev.coax.infer.CountingType;
import dev.coax.infer.Inference;
import dev.coax.infer.Maps;
import dev.coax.infer.Summary;
import dev.coax.runtime.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that say how JSON is read, as a mixin for each command that reads it. */
public final class JsonOptions {
    private static final int MOST_PROBLEMS_SHOWN = 10;

    @Option(
            names = "--at",
            paramLabel = "POINTER",
            description = "Take the elements of the array at this JSON pointer as the items. / is the top, and a last"
                    + " step * takes the values of an object.")
    @Nullable
    String at;

    @Option(names = "--skip-malformed", description = "Skip and count lines that are not JSON, instead of failing.")
    boolean skipMalformed;

    @Option(
            names = "--map",
            paramLabel = "PATH",
            description = "Treat the objects at this path, such as /lines/*/tags, as maps. Repeatable.")
    List<String> mapPaths = new ArrayList<>();

    @Option(
            names = "--record",
            paramLabel = "PATH",
            description = "Treat the objects at this path as records, even if they look like maps. Repeatable.")
    List<String> recordPaths = new ArrayList<>();

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Positive.class,
            description = "Read on so many threads. Default: one for each core.")
    @Nullable
    Integer threads;

    @Option(
            names = "--limit",
            paramLabel = "N",
            converter = Positive.class,
            description = "Coarsen a place that has more paths than this below it. Default: 50000.")
    @Nullable
    Integer limit;

    /** The pointer of {@code --at}. */
    public Optional<String> at() {
        return Optional.ofNullable(at);
    }

    /** An inference with these options, which reports neither progress nor the lines that it skips. */
    public Inference configure(Inference base) {
        return worded(() -> {
            Inference inference = at == null ? base : base.at(at);
            inference = threads == null ? inference : inference.threads(threads);
            inference = limit == null ? inference : inference.limit(limit);
            return skipMalformed ? inference.skippingMalformed(_ -> {}) : inference;
        });
    }

    /**
     * Reads files, folders and saved summaries, and shows progress and skipped lines on standard error.
     *
     * @param files none, or {@code -}, is standard input
     */
    public Summary read(Inference base, List<Path> files, Streams streams) {
        try (Inputs inputs = Inputs.of(files, streams)) {
            return read(base, inputs, streams);
        }
    }

    public Summary read(Inference base, Inputs inputs, Streams streams) {
        List<Problem> skipped = new ArrayList<>();
        Summary summary;
        try (ProgressLine progress = new ProgressLine(streams)) {
            Inference inference = configure(base).onProgress(progress::show);
            summary = inputs.read(skipMalformed ? inference.skippingMalformed(skipped::add) : inference);
        }
        skipped.stream().limit(MOST_PROBLEMS_SHOWN).forEach(problem -> streams.tell("Skipped " + problem));
        // A saved summary keeps the limit that it was made with, unless the user gives a lower one.
        return limit != null && inputs.hasSummaries() ? summary.merge(Inputs.nothing(configure(base))) : summary;
    }

    /** Detection of maps, with {@code --map} and {@code --record}. */
    public Maps maps() {
        return worded(() -> {
            Maps maps = Maps.detected();
            for (String path : mapPaths) {
                maps = maps.map(path);
            }
            for (String path : recordPaths) {
                maps = maps.record(path);
            }
            return maps;
        });
    }

    /** A type with its maps found. */
    public CountingType withMaps(CountingType type) {
        return worded(() -> maps().apply(type));
    }

    public boolean overridesMaps() {
        return !mapPaths.isEmpty() || !recordPaths.isEmpty();
    }

    /** Calls a part of the library that refuses a pointer or a path of the user's. */
    public static <T> T worded(Supplier<T> call) {
        try {
            return call.get();
        } catch (IllegalArgumentException e) {
            throw new Failure(String.valueOf(e.getMessage()), e);
        }
    }

    static final class Positive implements picocli.CommandLine.ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("[1-9][0-9]{0,8}")) {
                throw new TypeConversionException("'" + text + "' is not a whole number from 1 to 999999999");
            }
            return Integer.valueOf(text);
        }
    }
}
