package dev.coax.cli.generate.schema;

import dev.coax.cli.generate.samples.RoundTrip;
import java.util.List;
import java.util.Random;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Random JSON Schemas, over so few keys that their parts often meet. */
final class RandomSchema {
    static final List<String> KEYS = List.of("a", "b", "id", "kind", "a-b", "a_b", "class", "");

    private static final int DEFINITIONS = 4;
    private static final int PROPERTIES = 8;
    private static final List<String> LEAVES = """
            {"type": "string"}
            {"type": "string", "format": "date"}
            {"type": "string", "format": "uuid"}
            {"type": ["string", "null"]}
            {"type": "integer"}
            {"type": "integer", "minimum": 0, "maximum": 9}
            {"type": ["integer", "null"]}
            {"type": "number"}
            {"type": "number", "format": "double"}
            {"type": "boolean"}
            {"type": "null"}
            {"type": "object"}
            {"enum": ["x", "5"]}
            {"enum": [5, null]}
            {"const": "y"}
            {}
            true
            false""".lines().toList();

    private final Random random;
    private final boolean isDraft7;

    RandomSchema(Random random) {
        this.random = random;
        this.isDraft7 = random.nextInt(3) == 0;
    }

    /** An object whose properties are unrelated, so that one document tries several schemas. */
    ObjectNode document() {
        var root = typed("object")
                .put(
                        "$schema",
                        isDraft7
                                ? "http://json-schema.org/draft-07/schema#"
                                : "https://json-schema.org/draft/2020-12/schema");
        for (int i = 0; i < DEFINITIONS; i++) {
            root.withObjectProperty("definitions").set("D" + i, i % 2 == 0 ? object(2) : schema(2, i));
        }
        for (int i = 0; i < PROPERTIES; i++) {
            root.withObjectProperty("properties").set("p" + i, schema(3, DEFINITIONS));
        }
        return root;
    }

    /** Only so many definitions may be named before a key or an element intervenes, which rules out empty circles. */
    private JsonNode schema(int depth, int definitions) {
        return switch (random.nextInt(depth == 0 ? 3 : 10)) {
            case 0, 1 -> RoundTrip.EXACT.readTree(pick(LEAVES));
            case 2 -> reference(definitions);
            case 3, 4 -> object(depth);
            case 5 -> array(depth);
            case 6 -> family(depth);
            default -> combined(depth, definitions);
        };
    }

    private JsonNode inner(int depth) {
        return schema(Math.max(0, depth - 1 - random.nextInt(2)), DEFINITIONS);
    }

    private JsonNode reference(int definitions) {
        return JsonNodeFactory.instance.objectNode().put("$ref", "#/definitions/D" + random.nextInt(definitions));
    }

    private ObjectNode object(int depth) {
        var object = typed("object");
        for (int i = random.nextInt(4); i > 0; i--) {
            object.withObjectProperty("properties").set(pick(KEYS), inner(depth));
        }
        if (random.nextBoolean()) {
            object.withArrayProperty("required").add(pick(KEYS));
        }
        switch (random.nextInt(8)) {
            case 0, 1 -> object.put("additionalProperties", false);
            case 2 -> object.set("additionalProperties", inner(depth));
            case 3 -> object.put("unevaluatedProperties", false);
            default -> {}
        }
        if (random.nextInt(8) == 0) {
            object.withObjectProperty("patternProperties").set("^a", inner(depth));
        }
        return object;
    }

    private ObjectNode array(int depth) {
        var array = typed("array");
        var isTuple = random.nextInt(3) == 0;
        if (isTuple) {
            array.withArrayProperty(isDraft7 ? "items" : "prefixItems").add(inner(depth));
        }
        return array.set(isTuple && isDraft7 ? "additionalItems" : "items", inner(depth));
    }

    private ObjectNode family(int depth) {
        var family = JsonNodeFactory.instance.objectNode();
        for (var tag : List.of("x", "5")) {
            var variant = object(depth - 1);
            variant.withObjectProperty("properties").putObject("kind").put("const", tag);
            variant.putArray("required").add("kind");
            family.withArrayProperty("oneOf").add(variant);
        }
        return family;
    }

    private ObjectNode combined(int depth, int definitions) {
        var holder = random.nextInt(3) == 0 ? object(depth - 1) : JsonNodeFactory.instance.objectNode();
        var parts = holder.putArray(pick(List.of("allOf", "anyOf", "oneOf")));
        for (int i = 1 + random.nextInt(3); i > 0; i--) {
            parts.add(random.nextBoolean() ? object(depth - 1) : schema(depth - 1, definitions));
        }
        return holder;
    }

    private ObjectNode typed(String type) {
        var schema = JsonNodeFactory.instance.objectNode();
        if (random.nextInt(8) == 0) {
            schema.putArray("type").add(type).add("null");
            return schema;
        }
        return schema.put("type", type);
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
