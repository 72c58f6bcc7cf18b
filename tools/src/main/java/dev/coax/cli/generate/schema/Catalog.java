package dev.coax.cli.generate.schema;

import dev.coax.cli.io.Failure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the documents offer: schemas with names, and the bodies of operations. */
final class Catalog {
    private static final List<String> METHODS =
            List.of("get", "put", "post", "delete", "options", "head", "patch", "trace", "query");

    private final List<Entry> schemas = new ArrayList<>();
    private final Map<String, Node> byName = new HashMap<>();
    private final List<Offer> offers = new ArrayList<>();
    private final Set<Node> visited = new HashSet<>();

    /** A schema to make a message of, and the words to name that by. */
    record Entry(String words, Node schema) {}

    /** What {@code --only} can name. Its references are followed only if it is chosen. */
    private record Offer(String name, Consumer<List<Entry>> contents) {}

    /** Lists the documents. The name of the root, if any, is for the first, which is then a JSON Schema. */
    Catalog(List<Node> roots, @Nullable String rootName) {
        for (var root : roots) {
            if (Dialects.isApi(root.json())) {
                api(root);
            } else {
                named(root.name().orElseThrow(), root);
                root.members("$defs").forEach(this::named);
                root.members("definitions").forEach(this::named);
            }
        }
        var listed = schemas.stream().map(Entry::schema).collect(Collectors.toCollection(HashSet::new));
        schemas.replaceAll(entry -> unlistedTarget(entry.schema(), listed)
                .map(target -> called(entry.words(), target))
                .orElse(entry));
        if (rootName != null) {
            // The name is for the message, which the root may refer to or be an array of.
            var root = aliased(roots.getFirst());
            var items =
                    root.get("items").isObject() ? aliased(root.list("items").getFirst()) : root;
            schemas.removeIf(entry -> entry.schema().equals(items));
            schemas.addFirst(called(rootName, items));
        }
        schemas.forEach(entry -> byName.putIfAbsent(entry.words(), entry.schema()));
    }

    /** What a name such as {@code Pet: {$ref: pet.yaml}} stands for, if that has no name in the list. */
    private static Optional<Node> unlistedTarget(Node schema, Set<Node> listed) {
        try {
            return Optional.of(aliased(schema)).filter(listed::add);
        } catch (Failure _) {
            // It fails again if it is chosen.
            return Optional.empty();
        }
    }

    private static Node aliased(Node schema) {
        return schema.isAlias() ? schema.target().orElse(schema) : schema;
    }

    private static Entry called(String name, Node schema) {
        schema.call(name);
        return new Entry(name, schema);
    }

    List<Entry> schemas() {
        return schemas;
    }

    /** The schemas that the discriminator of this one maps to, each with its tags. */
    Map<Node, List<String>> mapping(Node holder) {
        var tags = new LinkedHashMap<Node, List<String>>();
        holder.get("discriminator").path("mapping").forEachEntry((tag, target) -> {
            var schema = Objects.requireNonNullElseGet(
                    byName.get(target.asString()), () -> holder.resolve(target.asString()));
            tags.computeIfAbsent(schema.isAlias() ? schema.followed() : schema, _ -> new ArrayList<>())
                    .add(tag);
        });
        return tags;
    }

    /** The schemas and the bodies of the operations of these names, or all if none is given. */
    List<Entry> chosen(List<String> names) {
        var chosen = new ArrayList<Entry>();
        (names.isEmpty() ? offers.stream() : names.stream().flatMap(name -> offered(name).stream()))
                .forEach(offer -> offer.contents().accept(chosen));
        return chosen;
    }

    private List<Offer> offered(String name) {
        var found = offers.stream().filter(offer -> offer.name().equals(name)).toList();
        if (found.isEmpty()) {
            var wanted = name.toLowerCase(Locale.ROOT);
            var alike = offers.stream()
                    .map(Offer::name)
                    .filter(other -> other.toLowerCase(Locale.ROOT).contains(wanted))
                    .sorted((a, b) -> a.length() - b.length())
                    .limit(8)
                    .collect(Collectors.joining(", "));
            throw new Failure("The document has no schema or operation named \"" + name + "\"."
                    + (alike.isEmpty() ? "" : " It has: " + alike));
        }
        return found;
    }

    private void named(String name, Node schema) {
        var entry = called(name, schema);
        schemas.add(entry);
        offers.add(new Offer(name, chosen -> chosen.add(entry)));
    }

    private void api(Node root) {
        root.members("definitions").forEach(this::named);
        root.members("components", "schemas").forEach(this::named);
        // These come before the operations that share them, and so lend their names.
        for (var bodies : List.of(
                root.members("responses"),
                root.members("components", "responses"),
                root.members("components", "requestBodies"))) {
            bodies.forEach((name, body) -> offers.add(new Offer(name, chosen -> body(name, body, chosen))));
        }
        paths(root.members("paths"));
        paths(root.members("webhooks"));
    }

    private void paths(Map<String, Node> items) {
        items.forEach((path, reference) -> {
            if (!path.startsWith("x-") && visited.add(reference)) {
                var item = reference.followed();
                for (var method : METHODS) {
                    item.list(method).forEach(operation -> operation(method + " " + path, item, operation));
                }
            }
        });
    }

    private void operation(String route, Node item, Node operation) {
        var name = operation.get("operationId").asString(route);
        offers.add(new Offer(name, chosen -> {
            operation.list("requestBody").forEach(body -> body(name + " request", body, chosen));
            for (var holder : List.of(item, operation)) {
                holder.list("parameters").stream()
                        .filter(parameter ->
                                parameter.followed().get("in").asString("").equals("body"))
                        .forEach(body -> body(name + " request", body, chosen));
            }
            operation.members("responses").forEach((status, body) -> {
                if (!status.startsWith("x-")) {
                    body(name + (status.startsWith("2") ? "" : " " + status) + " response", body, chosen);
                }
            });
        }));
        operation
                .members("callbacks")
                .values()
                .forEach(callback -> paths(callback.followed().members()));
    }

    private static void body(String words, Node reference, List<Entry> chosen) {
        var body = reference.followed();
        var holders = new ArrayList<>(List.of(body));
        body.members("content").forEach((mediaType, content) -> {
            if (mediaType.contains("json") || mediaType.equals("*/*")) {
                holders.add(content);
            }
        });
        holders.forEach(holder -> holder.list("schema").forEach(schema -> chosen.add(new Entry(words, schema))));
    }
}
