package dev.coax.cli.generate.schema;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;

/**
 * Schemas that all hold for one value: a schema and whatever its {@code $ref} and {@code allOf} bring in, outermost
 * first. A list of these is a union. To leave out a part or a keyword only widens the type, which loses no value.
 *
 * <p>Each property of a document is asked many questions, before the JIT has caught up. So the common ones use loops,
 * not streams, and are answered once.
 */
final class AllOf {
    /** No schema at all, which allows every value. */
    static final AllOf ANYTHING = new AllOf(new LinkedHashSet<>());

    private static final int MAX_PARTS = 500;

    private final SequencedSet<Node> parts;
    private final List<Node> inOrder;
    private final int hash;
    private @Nullable Set<Kind> kinds;

    private AllOf(SequencedSet<Node> parts) {
        this.parts = parts;
        inOrder = List.copyOf(parts);
        hash = parts.hashCode();
    }

    SequencedSet<Node> parts() {
        return parts;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AllOf that && hash == that.hash && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    static AllOf of(Node schema) {
        return ANYTHING.and(List.of(schema));
    }

    AllOf and(Collection<Node> schemas) {
        var all = new LinkedHashSet<>(parts);
        schemas.forEach(schema -> gather(schema, all, new HashSet<>()));
        return new AllOf(all);
    }

    private static void gather(Node schema, Set<Node> all, Set<Node> enclosing) {
        if (enclosing.contains(schema)) {
            throw schema.circular();
        }
        if (all.add(schema)) {
            if (all.size() > MAX_PARTS) {
                throw schema.failure("more than " + MAX_PARTS + " schemas apply to one value");
            }
            schema.check();
            enclosing.add(schema);
            schema.target().ifPresent(target -> gather(target, all, enclosing));
            schema.list("allOf").forEach(part -> gather(part, all, enclosing));
            enclosing.remove(schema);
        }
    }

    /** The parts that all the alternatives have. */
    static AllOf common(List<AllOf> union) {
        var common = new LinkedHashSet<>(union.getFirst().parts);
        union.forEach(alternative -> common.retainAll(alternative.parts));
        return new AllOf(common);
    }

    static SequencedSet<String> requiredByAll(List<AllOf> union) {
        var keys = union.getFirst().required();
        union.forEach(alternative -> keys.retainAll(alternative.required()));
        return keys;
    }

    AllOf without(AllOf other) {
        var rest = new LinkedHashSet<>(parts);
        rest.removeAll(other.parts);
        return new AllOf(rest);
    }

    /** The parts that have any of the keywords. */
    List<Node> having(String... keywords) {
        var found = new ArrayList<Node>(0);
        for (var part : inOrder) {
            if (part.hasAny(keywords)) {
                found.add(part);
            }
        }
        return found;
    }

    /** The values that its parts give a keyword. */
    List<JsonNode> all(String keyword) {
        var values = new ArrayList<JsonNode>(0);
        for (var part : inOrder) {
            var value = part.get(keyword);
            if (!value.isMissingNode()) {
                values.add(value);
            }
        }
        return values;
    }

    /** Whether a part sets the keyword to {@code true}. */
    boolean says(String keyword) {
        return all(keyword).contains(BooleanNode.TRUE);
    }

    Optional<String> text(String keyword) {
        for (var value : all(keyword)) {
            if (value.isString()) {
                return Optional.of(value.asString());
            }
        }
        return Optional.empty();
    }

    Set<Kind> kinds() {
        if (kinds == null) {
            kinds = Collections.unmodifiableSet(findKinds());
        }
        return kinds;
    }

    private Set<Kind> findKinds() {
        var kinds = EnumSet.allOf(Kind.class);
        if (inOrder.stream().anyMatch(part -> !part.json().booleanValue(true))) {
            kinds.clear();
        } else if (!having("type").isEmpty()) {
            all("type").forEach(type -> kinds.retainAll(Kind.named(type)));
        } else if (!values().isEmpty()) {
            kinds.retainAll(values().stream().map(Kind::of).toList());
        } else if (!having("properties", "additionalProperties", "patternProperties", "discriminator")
                .isEmpty()) {
            // Authors leave out a type that seems obvious. If they meant otherwise, reading fails.
            kinds.retainAll(Set.of(Kind.OBJECT));
        } else if (!having("items", "prefixItems").isEmpty()) {
            kinds.retainAll(Set.of(Kind.ARRAY));
        }
        if (says("nullable") || says("x-nullable")) {
            kinds.add(Kind.NULL);
        }
        return kinds;
    }

    /** The values that every {@code enum} and {@code const} lists; none if there is neither. */
    List<JsonNode> values() {
        if (having("const", "enum").isEmpty()) {
            return List.of();
        }
        return Stream.<Collection<JsonNode>>concat(
                        all("const").stream().map(List::of),
                        all("enum").stream().map(JsonNode::values))
                .map(LinkedHashSet::new)
                .reduce((values, others) -> {
                    values.retainAll(others);
                    return values;
                })
                .map(List::copyOf)
                .orElse(List.of());
    }

    boolean describesKeys() {
        return all("properties").stream().anyMatch(properties -> !properties.isEmpty());
    }

    /** The keys that it describes or requires. */
    SequencedSet<String> keys() {
        return Stream.concat(
                        all("properties").stream().flatMap(object -> object.propertyNames().stream()),
                        required().stream())
                .collect(toCollection(LinkedHashSet::new));
    }

    SequencedSet<String> required() {
        return all("required").stream()
                .flatMap(JsonNode::valueStream)
                .map(JsonNode::asString)
                .collect(toCollection(LinkedHashSet::new));
    }

    /** What its parts say of one key; {@link #ANYTHING} if none describes it. */
    AllOf property(String key) {
        var schemas = new ArrayList<Node>(1);
        for (var part : inOrder) {
            part.property(key).ifPresent(schemas::add);
        }
        return ANYTHING.and(schemas);
    }

    /** The union of the values of the keys that it does not describe. It is empty if there may be none. */
    List<AllOf> others() {
        return having("additionalProperties").stream()
                .findFirst()
                .map(part -> {
                    var schemas = new ArrayList<>(part.list("additionalProperties"));
                    schemas.addAll(part.members("patternProperties").values());
                    return union(schemas);
                })
                .orElseGet(() -> isClosed() ? List.of() : List.of(ANYTHING));
    }

    /** Whether {@code unevaluatedProperties} rules out other keys, with no keyword beside it that might admit some. */
    private boolean isClosed() {
        return all("unevaluatedProperties").stream().distinct().toList().equals(List.of(BooleanNode.FALSE))
                && having("patternProperties", "if", "dependentSchemas", "$dynamicRef", "$recursiveRef")
                        .isEmpty();
    }

    /** The union of the elements of an array, or of a tuple and its rest. */
    List<AllOf> elements() {
        for (var part : parts) {
            var tuple = part.get("items").isArray() ? "items" : "prefixItems";
            if (part.hasAny(tuple)) {
                var schemas = new ArrayList<>(part.list(tuple));
                if (part.get("maxItems").asInt(Integer.MAX_VALUE) <= schemas.size()) {
                    return union(schemas);
                }
                var hasRest = schemas.addAll(part.list(tuple.equals("items") ? "additionalItems" : "items"));
                return hasRest ? union(schemas) : List.of(ANYTHING);
            }
        }
        return List.of(ANYTHING.and(
                parts.stream().flatMap(part -> part.list("items").stream()).toList()));
    }

    private static List<AllOf> union(List<Node> schemas) {
        return schemas.stream()
                .filter(schema -> schema.json().booleanValue(true))
                .map(AllOf::of)
                .toList();
    }
}
