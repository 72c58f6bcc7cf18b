package dev.coax.cli.io;

import dev.coax.infer.Equivalence;
import dev.coax.infer.Inference;
import dev.coax.infer.Summary;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a command was given to read, sorted into saved summaries, files of data and pipes of data. */
public final class Inputs implements AutoCloseable {
    private static final String STANDARD_INPUT = "standard input";
    private static final int HEAD = 1024;

    private record Pipe(String name, InputStream in) {}

    private record Saved(String name, Summary summary) {}

    /** Stands for another program's equivalence, where there are only summaries and so nothing to label. */
    private record Foreign(String name) implements Equivalence {
        @Override
        public String ofRecord(List<String> sortedKeys, Map<String, String> tags) {
            throw new IllegalStateException("Only the name of " + name + " is known");
        }
    }

    private final List<Path> all = new ArrayList<>();
    private final List<Path> data = new ArrayList<>();
    private final List<Pipe> pipes = new ArrayList<>();
    private final Map<String, Saved> savedByEquivalence = new LinkedHashMap<>();

    private Inputs() {}

    /** Reads the summaries among the arguments. No argument, or {@code -}, is standard input. */
    public static Inputs of(List<Path> arguments, Streams streams) {
        if (arguments.stream().filter(Inputs::isStandard).count() > 1) {
            throw new Failure("Standard input can be read only once");
        }
        Inputs inputs = new Inputs();
        for (Path argument : arguments.isEmpty() ? List.of(Path.of("-")) : arguments) {
            try {
                inputs.add(argument, streams);
            } catch (IOException e) {
                throw new Failure("Cannot read " + argument + ": " + e.getMessage(), e);
            }
        }
        return inputs;
    }

    public static boolean isStandard(Path path) {
        return path.toString().equals("-");
    }

    private void add(Path argument, Streams streams) throws IOException {
        if (isStandard(argument)) {
            all.add(Path.of("/dev/stdin"));
            add(STANDARD_INPUT, streams.in());
        } else if (Files.exists(argument) && !Files.isRegularFile(argument) && !Files.isDirectory(argument)) {
            add(argument.toString(), new FileInputStream(argument.toFile()));
        } else {
            addFiles(argument, streams);
        }
    }

    private void addFiles(Path fileOrFolder, Streams streams) throws IOException {
        List<Path> files = Inference.filesIn(List.of(fileOrFolder));
        all.addAll(files);
        Map<Boolean, List<Path>> sorted = files.stream().collect(Collectors.partitioningBy(Summary::isSummary));
        List<Path> summaries = sorted.getOrDefault(true, List.of());
        data.addAll(sorted.getOrDefault(false, List.of()));
        passOver(Inference.passedOver(List.of(fileOrFolder)), "not named as JSON", streams);
        if (summaries.size() < files.size()) {
            // A summary that lies beside data is likely to be of that data, which would count twice.
            passOver(summaries, "a saved summary among data", streams);
            return;
        }
        for (Path file : summaries) {
            try (InputStream in = Files.newInputStream(file)) {
                save(file.toString(), in);
            }
        }
    }

    private static void passOver(List<Path> files, String reason, Streams streams) {
        if (!files.isEmpty()) {
            String others = files.size() == 1 ? "" : " and " + (files.size() - 1) + " more";
            streams.tell("Did not read " + files.getFirst() + others + ": " + reason);
        }
    }

    private void add(String name, InputStream pipe) throws IOException {
        PushbackInputStream in = new PushbackInputStream(pipe, HEAD);
        byte[] head = in.readNBytes(HEAD);
        in.unread(head);
        if (Summary.isSummary(head)) {
            try (in) {
                save(name, in);
            }
        } else {
            pipes.add(new Pipe(name, in));
        }
    }

    private void save(String name, InputStream in) {
        Summary summary = Summary.read(in, name);
        savedByEquivalence.merge(
                summary.equivalence(),
                new Saved(name, summary),
                (first, next) -> new Saved(first.name(), first.summary().merge(next.summary())));
    }

    public boolean include(Path file) {
        return all.stream().anyMatch(input -> {
            try {
                return Files.isSameFile(input, file);
            } catch (IOException inputIsNoFile) {
                return false;
            }
        });
    }

    public boolean hasSummaries() {
        return !savedByEquivalence.isEmpty();
    }

    /** The name of an input that is not a summary. */
    public Optional<String> firstData() {
        return Stream.concat(data.stream().map(Path::toString), pipes.stream().map(Pipe::name))
                .findFirst();
    }

    /** What to read these inputs by: the user's choice, or else what their summaries are by. */
    public Equivalence equivalence(@Nullable By chosen) {
        if (chosen != null) {
            return chosen.equivalence();
        }
        List<Saved> saved = List.copyOf(savedByEquivalence.values());
        if (saved.size() > 1) {
            throw new Failure(by(saved.get(0)) + ", but " + by(saved.get(1)) + ". Give --by kind to merge them.");
        }
        By offered = nearest();
        if (saved.isEmpty()
                || savedByEquivalence.containsKey(offered.equivalence().name())) {
            return offered.equivalence();
        }
        if (firstData().isPresent()) {
            throw new Failure(by(saved.getFirst()) + ", which only its own program can add to. Give --by kind.");
        }
        return new Foreign(saved.getFirst().summary().equivalence());
    }

    /** Label if the summaries are by that, and otherwise kind. */
    public By nearest() {
        return savedByEquivalence.containsKey(Equivalence.LABEL.name()) ? By.LABEL : By.KIND;
    }

    /** The summary of them all. Saved ones lose their labels if the inference is by kind. */
    public Summary read(Inference inference) {
        String wanted = nothing(inference).equivalence();
        List<Summary> parts = new ArrayList<>();
        for (Saved saved : savedByEquivalence.values()) {
            Summary summary =
                    wanted.equals(Equivalence.KIND.name()) ? saved.summary().byKind() : saved.summary();
            if (!summary.equivalence().equals(wanted)) {
                throw new Failure(
                        by(saved) + ", so it cannot be used by " + wanted + ". Infer it again from its data.");
            }
            parts.add(summary);
        }
        for (Pipe pipe : pipes) {
            parts.add(inference.of(pipe.in(), pipe.name()));
        }
        if (!data.isEmpty()) {
            parts.add(inference.of(data));
        }
        return parts.stream().reduce(Summary::merge).orElseThrow();
    }

    /** The summary of no items, which still has the inference's equivalence and limit. */
    static Summary nothing(Inference inference) {
        return inference.of(InputStream.nullInputStream(), STANDARD_INPUT);
    }

    private static String by(Saved saved) {
        return saved.name() + " is a summary by " + saved.summary().equivalence();
    }

    @Override
    public void close() {
        for (Pipe pipe : pipes) {
            try {
                pipe.in().close();
            } catch (IOException e) {
                // It has been read, or is no longer wanted.
            }
        }
    }
}
