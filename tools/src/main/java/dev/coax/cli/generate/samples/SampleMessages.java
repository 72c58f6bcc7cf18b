package dev.coax.cli.generate.samples;

import dev.coax.cli.generate.java.JavaText;
import dev.coax.cli.generate.model.Model;
import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.Request;
import dev.coax.cli.generate.model.TypeNames;
import dev.coax.cli.io.Failure;
import dev.coax.cli.io.JsonOptions;
import dev.coax.cli.io.Streams;
import dev.coax.infer.Inference;
import dev.coax.infer.Kind;
import dev.coax.infer.Summary;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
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
        var words = given == null ? Subject.of(inputs, at) : Names.phrase(given);
        var top = Slot.of(type.addends(), new Place(null, words, ""));
        var elements = at == null && top.counts.size() == 1 ? top.elements : null;
        var items = elements == null ? top : elements;
        if (!items.counts.keySet().equals(Set.of(Kind.OBJECT))) {
            throw new Failure(refusal(items));
        }
        var taken = new TypeNames();
        var root = given != null && taken.take(given) ? given : taken.claim(Subject.ofRoot(items, words));
        var reading = reading(root, inputs, elements == null ? at : "", at == null ? top.count() : 1);
        return new Model(MessageMaker.of(items, root, taken), List.of(new Model.Root(root, reading)));
    }

    private static String refusal(Slot items) {
        if (items.count() == 0) {
            return "There are no items to generate from.";
        }
        boolean hasInside = items.count(Kind.ARRAY) > 0;
        return "Messages are made from objects, but the items are " + Counts.kinds(items) + "."
                + (hasInside ? " To take the elements of an array, use --at." : "");
    }

    /**
     * A line of Java that reads the first file.
     *
     * @param at null unless the items are inside the top-level values
     * @param values how many of those values there are known to be
     */
    private static String reading(String root, List<Path> inputs, @Nullable String at, long values) {
        var files = Inference.filesIn(
                inputs.stream().filter(it -> !it.equals(Samples.STANDARD_INPUT)).toList());
        var file = files.stream()
                .filter(it -> Files.isRegularFile(it) && !Summary.isSummary(it))
                .findFirst()
                .map(Path::toString);
        var type = "(" + root + ".class)";
        boolean isLines = values > Math.max(1, files.size()) || file.orElse("").matches(".*\\.(jsonl|ndjson)(.gz)?");
        String format;
        if (at == null) {
            format = (isLines ? "lines" : "document") + type;
        } else if (at.endsWith("/*")) {
            format = "document" + type + ".at(" + JavaText.literal(at.substring(0, at.length() - 1)) + " + key)";
        } else {
            format = "array" + type + (at.matches("/?") ? "" : ".at(" + JavaText.literal(at) + ")");
        }
        if (at != null && isLines) {
            return "var messages = Json." + format + ".stream(bytesOfOneLine, name);";
        }
        var path = file.map(it -> "Path.of(" + JavaText.literal(it) + ")").orElse("path");
        return "var messages = Json." + format + ".file(" + path + ").pull();";
    }
}
