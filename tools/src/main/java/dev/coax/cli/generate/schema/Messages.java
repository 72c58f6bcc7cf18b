package dev.coax.cli.generate.schema;

import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.Shape;
import dev.coax.cli.generate.model.TypeNames;
import dev.coax.cli.generate.schema.Shapes.Hint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a record or a sealed family of each union of objects, once. */
final class Messages {
    private static final int MAX_MESSAGES = 20_000;

    private final Catalog catalog;
    private final Definitions definitions;
    private final Shapes shapes;
    private final TypeNames names = new TypeNames();
    private final Map<Node, String> reserved = new HashMap<>();
    private final Map<List<List<Node>>, String> recordNames = new HashMap<>();
    private final Map<List<List<Node>>, String> familyNames = new HashMap<>();
    private final Map<String, Set<String>> tagsOfVariants = new HashMap<>();
    private final Map<String, String> keysOfInline = new HashMap<>();
    private final List<Message> families = new ArrayList<>();

    /** Records get their properties later, so that one can hold itself and a long chain needs no deep stack. */
    private final List<Draft> drafts = new ArrayList<>();

    private record Draft(String name, String doc, List<AllOf> union) {}

    /** The alternatives of an object, and the named schema that they amount to, if any. */
    private record Subject(List<AllOf> union, @Nullable Node definition, Hint hint) {}

    Messages(Catalog catalog, Choices choices, @Nullable String rootName, boolean hidesNull) {
        this.catalog = catalog;
        this.definitions = new Definitions(catalog, choices);
        this.shapes = new Shapes(choices, this::message, hidesNull);
        // A schema keeps its name, whichever inline one is met before it.
        for (var entry : catalog.schemas()) {
            var words = entry.words();
            reserved.put(entry.schema(), words.equals(rootName) && names.take(words) ? words : names.claim(words));
        }
    }

    Shape shapeOf(Catalog.Entry entry) {
        return shapes.of(List.of(AllOf.of(entry.schema())), new Hint("", entry.words()))
                .shape();
    }

    /** The messages of the shapes so far, and all that they hold. */
    List<Message> finish() {
        var bodies = new Bodies(shapes);
        var records = new ArrayList<Message.Json>();
        while (records.size() < drafts.size()) {
            var draft = drafts.get(records.size());
            records.add(bodies.of(draft.name(), draft.doc(), draft.union()));
        }
        keysOfInline.keySet().removeAll(tagsOfVariants.keySet());
        var completed = Repeats.shared(records, keysOfInline).stream()
                .map(it -> Bodies.completed(it, tagsOfVariants.getOrDefault(it.name(), Set.of())));
        return Stream.concat(families.stream(), completed).toList();
    }

    private Optional<String> message(List<AllOf> union, Hint hint) {
        var subject = subject(union, hint);
        var identity = Definitions.identity(subject.union());
        var known = familyNames.get(identity);
        if (known != null) {
            return Optional.of(known);
        }
        var members = new ArrayList<>(subtypes(subject));
        members.addAll(subject.union());
        var tags = Tags.of(members, catalog);
        if (tags.isPresent()) {
            var name = name(subject);
            familyNames.put(identity, name);
            families.add(family(name, doc(subject), tags.get()));
            return Optional.of(name);
        }
        // Beside an object that may have any key, no key has a type.
        var isMap = union.stream().noneMatch(AllOf::describesKeys)
                || union.stream()
                        .anyMatch(it -> !it.describesKeys() && !it.others().isEmpty());
        return isMap ? Optional.empty() : Optional.of(record(subject));
    }

    private Subject subject(List<AllOf> union, Hint hint) {
        return definitions
                .of(union)
                .map(definition -> new Subject(definitions.objects(definition), definition, hint))
                .orElse(new Subject(union, null, hint));
    }

    private List<AllOf> subtypes(Subject subject) {
        return subject.definition() == null ? List.of() : definitions.subtypes(subject.definition());
    }

    private Message family(String name, String doc, Tags tags) {
        var variants = new LinkedHashMap<String, List<String>>();
        tags.variants().forEach((values, union) -> {
            var variant = record(subject(union, new Hint("", values.getFirst() + " " + name)));
            variants.computeIfAbsent(variant, _ -> new ArrayList<>()).addAll(values);
            tagsOfVariants.computeIfAbsent(variant, _ -> new LinkedHashSet<>()).add(tags.key());
        });
        return new Message.Family(
                name,
                doc,
                tags.key(),
                variants.entrySet().stream()
                        .map(variant -> new Message.Variant(variant.getKey(), variant.getValue()))
                        .toList());
    }

    private String record(Subject subject) {
        return recordNames.computeIfAbsent(Definitions.identity(subject.union()), _ -> {
            if (drafts.size() == MAX_MESSAGES) {
                throw source(subject)
                        .failure("there would be more than " + MAX_MESSAGES + " messages. Choose fewer with --only");
            }
            // The family of a schema that others extend has its name.
            var name = subtypes(subject).isEmpty() ? name(subject) : names.claim(words(subject) + " base");
            drafts.add(new Draft(name, doc(subject), subject.union()));
            if (subject.definition() == null && !subject.hint().holder().isEmpty()) {
                keysOfInline.put(name, Names.type(subject.hint().words()));
            }
            return name;
        });
    }

    private String name(Subject subject) {
        var name = subject.definition() == null ? null : reserved.remove(subject.definition());
        var words = words(subject);
        return name != null ? name : names.claim(words, subject.hint().holder() + " " + words);
    }

    private static String words(Subject subject) {
        return Optional.ofNullable(subject.definition())
                .flatMap(Node::name)
                .orElse(subject.hint().words());
    }

    private static String doc(Subject subject) {
        return Docs.ofMessage(source(subject));
    }

    private static Node source(Subject subject) {
        if (subject.definition() != null) {
            return subject.definition();
        }
        var common = AllOf.common(subject.union()).parts();
        return (common.isEmpty() ? subject.union().getFirst().parts() : common).getFirst();
    }
}
