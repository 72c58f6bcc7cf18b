package dev.coax.cli.generate.schema;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaException;
import com.networknt.schema.keyword.RefValidator;
import com.networknt.schema.serialization.node.TokenStreamLocationAware;
import dev.coax.cli.io.Failure;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.StringNode;

/** A schema, or another object of an OpenAPI document, at its place. There is one for each place. */
final class Node {
    /** What authors write beside a {@code $ref} even where their draft ignores it. None makes a type narrower. */
    private static final Set<String> BESIDE_REF =
            Set.of("$ref", "description", "nullable", "x-nullable", "readOnly", "writeOnly", "deprecated");

    private static final Set<String> HOLDERS_OF_NAMES = Set.of("definitions", "$defs", "schemas");
    private static final Pattern BARE_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");
    private static final Pattern LEADING_ZERO = Pattern.compile("/0(?=\\d+(/|$))");

    private final Documents documents;
    private final Schema schema;
    private final JsonNode json;
    private final Map<String, List<Node>> lists = new HashMap<>(0);
    private boolean isChecked;
    private @Nullable Node target;
    private @Nullable String name;

    Node(Documents documents, Schema schema) {
        this.documents = documents;
        this.schema = schema;
        this.json = schema.getSchemaNode();
    }

    JsonNode json() {
        return json;
    }

    /** The value of a keyword, or a missing node. */
    JsonNode get(String keyword) {
        var value = json.path(keyword);
        var isHidden = !value.isMissingNode()
                && Dialects.isOld(schema)
                && (json.has("$ref") ? !BESIDE_REF.contains(keyword) : keyword.equals("unevaluatedProperties"));
        return isHidden ? MissingNode.getInstance() : value;
    }

    boolean hasAny(String... keywords) {
        for (var keyword : keywords) {
            if (!get(keyword).isMissingNode()) {
                return true;
            }
        }
        return false;
    }

    /** Whether it is a {@code $ref} that adds no structure. */
    boolean isAlias() {
        return hasAny("$ref")
                && !hasAny("properties", "additionalProperties", "patternProperties", "allOf", "oneOf", "anyOf");
    }

    /** The schema under a keyword, or each of an array there. */
    List<Node> list(String keyword) {
        var value = get(keyword);
        if (!value.isArray()) {
            return value.isMissingNode() ? List.of() : List.of(below(value, keyword));
        }
        return lists.computeIfAbsent(
                keyword,
                _ -> IntStream.range(0, value.size())
                        .mapToObj(i -> below(value.get(i), keyword, Integer.toString(i)))
                        .toList());
    }

    /** The schema of one key of {@code properties}. */
    Optional<Node> property(String key) {
        return get("properties").optional(key).map(value -> below(value, "properties", key));
    }

    /** The members of the object at a path, if there is one. */
    Map<String, Node> members(String... path) {
        var holder = json;
        for (var step : path) {
            holder = holder.path(step);
        }
        var members = new LinkedHashMap<String, Node>();
        holder.forEachEntry((key, value) -> {
            if (value.isObject() || !key.startsWith("x-")) {
                members.put(
                        key,
                        below(
                                value,
                                Stream.concat(Stream.of(path), Stream.of(key)).toArray(String[]::new)));
            }
        });
        return members;
    }

    /** What its {@code $ref} names. A meta-schema is left out, so a value that is itself a schema is any JSON. */
    Optional<Node> target() {
        var reference = json.path("$ref");
        if (target == null && reference.isString() && !Dialects.isMetaSchema(reference.asString())) {
            target = resolve(reference.asString());
        }
        return Optional.ofNullable(target);
    }

    /** The end of its chain of {@code $ref}s. */
    Node followed() {
        var chain = new LinkedHashSet<Node>();
        for (var next = Optional.of(this); next.isPresent(); next = next.get().target()) {
            if (!chain.add(next.get())) {
                throw next.get().circular();
            }
        }
        return chain.getLast();
    }

    Node resolve(String reference) {
        var subject = "$ref \"" + reference + "\" ";
        // The library would take a + for a space, and the key 007 for 7.
        var encoded = BARE_PERCENT.matcher(reference).replaceAll("%25").replace("+", "%2B");
        var escaped = StringNode.valueOf(LEADING_ZERO.matcher(encoded).replaceAll("/%30"));
        try {
            var found = new RefValidator(schema.getSchemaLocation(), escaped, schema, schema.getSchemaContext())
                    .getSchemaRef()
                    .getSchema();
            if (found == null) {
                throw failure(subject + "names nothing");
            }
            return documents.node(found);
        } catch (Folders.Refusal e) {
            throw failure(subject + e.getMessage());
        } catch (SchemaException | IllegalArgumentException _) {
            throw failure(subject + "names nothing");
        }
    }

    /** Fails unless this is a well-formed schema. */
    void check() {
        if (!isChecked) {
            Grammar.fault(json).ifPresent(fault -> {
                throw failure(fault.pointer(), fault.reason());
            });
            isChecked = true;
        }
    }

    /** Gives it the name that its document lists it by. */
    void call(String name) {
        this.name = name;
    }

    /** The name of a definition, or of a whole file. */
    Optional<String> name() {
        if (name != null) {
            return Optional.of(name);
        }
        var pointer = schema.getSchemaLocation().getFragment();
        int steps = pointer.getNameCount();
        if (steps == 0) {
            var stem = fileName().replaceFirst("(?i)([._-]schema)?\\.(json|ya?ml)$", "");
            var title = json.path("title").asString("");
            return Optional.of(title.matches("\\w+( \\w+){0,3}") ? title : stem);
        }
        var last = pointer.getName(steps - 1);
        var isNamed = steps == 1
                ? !last.matches("items|(additional|unevaluated)(Properties|Items)")
                : HOLDERS_OF_NAMES.contains(pointer.getName(steps - 2));
        return isNamed ? Optional.of(last) : Optional.empty();
    }

    /** Its file's own name and its pointer, as in {@code api.yaml#/components/schemas/Pet}. */
    String source() {
        return fileName() + (pointer().isEmpty() ? "" : "#" + pointer());
    }

    Failure failure(String reason) {
        return failure("", reason);
    }

    Failure circular() {
        return failure("$ref leads back to this schema, with no property or array between");
    }

    private Failure failure(String further, String reason) {
        var line = "";
        for (var at = JsonPointer.compile(further); at != null && line.isEmpty(); at = at.head()) {
            if (json.at(at) instanceof TokenStreamLocationAware located) {
                line = ", line " + located.tokenStreamLocation().getLineNr();
            }
        }
        var pointer = pointer() + further;
        return Trees.failure(documents.fileOf(schema) + line + (pointer.isEmpty() ? "" : ", " + pointer), reason);
    }

    private String pointer() {
        return schema.getSchemaLocation().getFragment().toString();
    }

    private String fileName() {
        return String.valueOf(Path.of(documents.fileOf(schema)).getFileName());
    }

    private Node below(JsonNode value, String... path) {
        return documents.node(value, () -> {
            var location = schema.getSchemaLocation();
            for (var step : path) {
                location = location.append(step);
            }
            try {
                return schema.getSchemaContext().newSchema(location, value, schema);
            } catch (SchemaException e) {
                throw failure(
                        location.getFragment().toString().substring(pointer().length()),
                        value.isObject() ? String.valueOf(e.getMessage()) : "expected an object");
            }
        });
    }
}
