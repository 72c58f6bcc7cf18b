package dev.coax.cli.generate.samples;

import dev.coax.cli.generate.model.English;
import dev.coax.cli.generate.model.Names;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds words for what the samples are, where they do not say so themselves. */
final class Subject {
    /** The keys under which a page has its elements. */
    private static final Set<String> CONTENTS = Set.of("data", "items", "results", "value", "values", "records");

    private static final Pattern PAGING =
            Pattern.compile(".*(page|paging|pagination|total|count|size|limit|offset|start"
                    + "|next|prev|cursor|more|results|meta|link|url|context|object|kind|etag|status|success).*");
    private static final Pattern WRAPPING = Pattern.compile("( (page|response|list)s?| by .*)+$");

    private Subject() {}

    /** What the data is about, going by the pointer, or else the file or folder. */
    static String of(List<Path> inputs, @Nullable String at) {
        var step = at == null ? "" : at.replaceAll("(/(\\*|\\d+|" + String.join("|", CONTENTS) + "))+$|^/$", "");
        if (!step.isEmpty()) {
            return English.singular(step.substring(step.lastIndexOf('/') + 1));
        }
        var paths = inputs.stream().map(it -> it.toAbsolutePath().normalize()).toList();
        var stems = paths.stream().map(Subject::stem).distinct().toList();
        var stem = stems.size() == 1 ? stems.getFirst() : stem(paths.getFirst().getParent());
        return stem.isEmpty() ? "item" : at == null ? stem : unwrapped(stem);
    }

    /** {@code order} for {@code orders-2024.jsonl.gz}. */
    private static String stem(@Nullable Path path) {
        var name = path == null || path.getFileName() == null
                ? ""
                : path.getFileName().toString();
        return English.singular(name.replaceFirst("\\..*", "").replaceFirst("\\P{L}+$", ""));
    }

    /** Words for the root. What it holds, as a page of issues or a payload with one does, has the better claim. */
    static String ofRoot(Slot items, String subject) {
        if (items.node == null) {
            return items.entries == null ? subject : English.plural(unwrapped(subject));
        }
        if (items.node instanceof Node.Struct struct && isPage(struct)) {
            return unwrapped(subject) + " page";
        }
        boolean isHeld = items.nodes()
                .flatMap(node -> node instanceof Node.Family ? node.parts() : Stream.of(node))
                .flatMap(Node::parts)
                .anyMatch(part -> part.places.getFirst().name().equals(subject));
        return isHeld ? subject + " payload" : subject;
    }

    /** Words for the elements of a page, such as {@code order} in {@code orders}; or else none. */
    static String ofElements(Node node, String holderName) {
        var place = node.places.getFirst();
        var words = unwrapped(holderName);
        return place.isElement()
                        && CONTENTS.contains(English.plural(place.name()))
                        && place.holder() instanceof Node.Struct holder
                        && isPage(holder)
                        && !words.equals(Names.phrase(holderName))
                ? words
                : "";
    }

    /** Whether it has one list of objects, and otherwise only tells of that list. */
    private static boolean isPage(Node.Struct struct) {
        var others = struct.fields.entrySet().stream()
                .filter(field -> !(CONTENTS.contains(Names.phrase(field.getKey()))
                        && field.getValue().elements != null
                        && field.getValue().nodes().findAny().isPresent()))
                .map(field -> Names.phrase(field.getKey()))
                .toList();
        return others.size() == struct.fields.size() - 1 && others.stream().allMatch(PAGING.asMatchPredicate());
    }

    /** {@code user} for {@code users page}, and for {@code users by id}. */
    private static String unwrapped(String text) {
        return English.singular(WRAPPING.matcher(Names.phrase(text)).replaceFirst(""));
    }
}
