package dev.coax.cli.generate.schema;

import dev.coax.cli.generate.samples.RoundTrip;
import java.util.List;
import java.util.Random;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Values that follow a schema only roughly, so that those which a validator accepts include what nobody meant. */
record RandomValues(Random random, JsonNode document) {
    /** Several would be taken for each other by a reader of the wrong type. */
    private static final List<JsonNode> LEAVES =
            List.copyOf(RoundTrip.EXACT.readTree("""
            [null, 5, "5", 1, true, "true", "x", "y", "", 1.50, 0.12345678901234567890123, 9007199254740993,
             "2024-01-31", "123e4567-e89b-12d3-a456-426614174000", [], [5, "5", null], {}, {"a": null, "b": 5}]""").values());

    JsonNode near(JsonNode schema, int depth) {
        if (depth == 0 || random.nextInt(10) == 0) {
            return leaf();
        }
        if (schema.has("$ref")) {
            return near(document.at(schema.path("$ref").asString().substring(1)), depth);
        }
        var value = own(schema, depth);
        for (var keyword : List.of("allOf", "anyOf", "oneOf")) {
            var parts = schema.path(keyword);
            for (var part : keyword.equals("allOf") || parts.isEmpty() ? parts : List.of(any(parts))) {
                var more = near(part, depth);
                value = value.isObject() && more.isObject()
                        ? value.deepCopy().asObject().setAll(more.asObject())
                        : more;
            }
        }
        return value;
    }

    private JsonNode own(JsonNode schema, int depth) {
        var type = schema.path("type").toString();
        if (type.contains("object")) {
            var object = JsonNodeFactory.instance.objectNode();
            for (var key : RandomSchema.KEYS) {
                var declared = schema.path("properties").path(key);
                var isRequired = schema.path("required").path(0).asString("?").equals(key);
                if (isRequired || random.nextInt(declared.isMissingNode() ? 8 : 2) == 0) {
                    object.set(
                            key,
                            near(declared.isMissingNode() ? schema.path("additionalProperties") : declared, depth - 1));
                }
            }
            return object;
        }
        if (type.contains("array")) {
            var array = JsonNodeFactory.instance.arrayNode();
            for (int i = random.nextInt(3); i > 0; i--) {
                array.add(near(schema.path("items"), depth - 1));
            }
            return array;
        }
        return schema.has("const") ? schema.path("const") : leaf();
    }

    private JsonNode any(JsonNode array) {
        return array.path(random.nextInt(array.size()));
    }

    private JsonNode leaf() {
        return LEAVES.get(random.nextInt(LEAVES.size()));
    }
}
