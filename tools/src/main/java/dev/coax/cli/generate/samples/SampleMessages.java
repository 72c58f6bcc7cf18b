package dev.coax.cli.generate.samples;

import dev.coax.cli.Failure;
import dev.coax.cli.JsonOptions;
import dev.coax.cli.Streams;
import dev.coax.cli.generate.Request;
import dev.coax.cli.generate.java.JavaText;
import dev.coax.cli.generate.model.English;
import dev.coax.cli.generate.model.Model;
import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.TypeNames;
import dev.coax.infer.Inference;
import dev.coax.infer.Summary;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The messages that JSON samples show. */
public final class SampleMessages {
    private SampleMessages() {}

    /** Counts the samples, and finds their messages. */
    public static Model read(Request request, JsonOptions options, Streams streams) {
        var inputs = request.inputs().isEmpty()
                ? List.of(Samples.STANDARD_INPUT)
                : request.inputs().stream().map(Path::of).toList();
        var at = options.at().orElse(null);
        var type = Samples.count(inputs, options, streams);
        var given = request.name();
        var words = given == null ? subject(inputs, at) : Names.phrase(given);
        var top = Slot.of(type.addends(), new Place(null, words, ""));
        var elements = at == null && top.counts.size() == 1 ? top.elements : null;
        var items = elements == null ? top : elements;
        if (!items.counts.keySet().equals(Set.of(Slot.Kind.OBJECT))) {
            throw new Failure(
                    items.count() == 0
                            ? "There are no items to generate from."
                            : "Messages are made from objects, but the items are " + Counts.kinds(items)
                                    + ". To take them from inside each value, use --at.");
        }
        var taken = new TypeNames();
        var root = given != null && taken.take(given) ? given : taken.claim(rootName(items, words));
        var reading = reading(root, inputs, elements == null ? at : "", items.count());
        return new Model(MessageMaker.of(items, root, taken), List.of(new Model.Root(root, reading)));
    }

    /** What the items are, going by the pointer, or else the file or folder. */
    private static String subject(List<Path> inputs, @Nullable String at) {
        var step = at == null ? "" : at.replaceAll("(/(\\*|\\d+|data|items|results|values?))+$|^/$", "");
        if (!step.isEmpty()) {
            return English.singular(step.substring(step.lastIndexOf('/') + 1));
        }
        var paths = inputs.stream().map(it -> it.toAbsolutePath().normalize()).toList();
        var stems = paths.stream().map(SampleMessages::stem).distinct().toList();
        var stem = stems.size() == 1 ? stems.getFirst() : stem(paths.getFirst().getParent());
        return stem.isEmpty() ? "item" : stem;
    }

    /** {@code order} for {@code orders-2024.jsonl.gz}. */
    private static String stem(@Nullable Path path) {
        var name = path == null || path.getFileName() == null
                ? ""
                : path.getFileName().toString();
        return English.singular(name.replaceFirst("\\..*", "").replaceFirst("\\P{L}+$", ""));
    }

    /** A folder of issues may hold payloads that each have an issue, which has the better claim to the name. */
    private static String rootName(Slot items, String words) {
        boolean isHeld = items.nodes()
                .flatMap(node -> node instanceof Node.Family ? node.parts() : Stream.of(node))
                .flatMap(Node::parts)
                .anyMatch(part -> part.places.getFirst().name().equals(words));
        return isHeld ? words + " payload" : words;
    }

    /** A line of Java that reads the first file. The pointer is null unless the items are in an array. */
    private static String reading(String root, List<Path> inputs, @Nullable String at, long items) {
        var files = Inference.filesIn(
                inputs.stream().filter(it -> !it.equals(Samples.STANDARD_INPUT)).toList());
        var file = files.stream()
                .filter(it -> Files.isRegularFile(it) && !Summary.isSummary(it))
                .findFirst()
                .map(Path::toString);
        var type = "(" + root + ".class)";
        String format;
        if (at == null) {
            boolean isLines =
                    items > Math.max(1, files.size()) || file.orElse("").matches(".*\\.(jsonl|ndjson)(.gz)?");
            format = (isLines ? "lines" : "document") + type;
        } else if (at.endsWith("/*")) {
            format = "document" + type + ".at(" + JavaText.literal(at.substring(0, at.length() - 1)) + " + key)";
        } else {
            format = "array" + type + (at.matches("/?") ? "" : ".at(" + JavaText.literal(at) + ")");
        }
        var path = file.map(it -> "Path.of(" + JavaText.literal(it) + ")").orElse("path");
        return "var messages = Json." + format + ".file(" + path + ").pull();";
    }
}
