package dev.coax.cli.generate.schema;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import java.util.Locale;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * Checks the keywords that decide a type. The drafts' own meta-schemas would also refuse what real documents have and
 * does no harm, such as an empty {@code required}, or one that is {@code true}.
 */
final class Grammar {
    private static final String RULES = """
            {
              "type": ["object", "boolean"],
              "properties": {
                "$ref": {"type": "string"},
                "type": {
                  "if": {"type": "array"},
                  "then": {"items": {"$ref": "#/$defs/type"}},
                  "else": {"$ref": "#/$defs/type"}
                },
                "enum": {"type": "array"},
                "required": {"type": ["array", "boolean"], "items": {"type": ["string", "number", "boolean"]}},
                "discriminator": {
                  "type": ["string", "object"],
                  "required": ["propertyName"],
                  "properties": {
                    "propertyName": {"type": "string"},
                    "mapping": {"type": "object", "additionalProperties": {"type": "string"}}
                  }
                },
                "additionalProperties": {"type": ["object", "boolean"]},
                "items": {"type": ["object", "boolean", "array"], "items": {"type": ["object", "boolean"]}}
              },
              "patternProperties": {
                "^(allOf|anyOf|oneOf|prefixItems)$": {"type": "array", "items": {"type": ["object", "boolean"]}},
                "^(properties|patternProperties)$": {
                  "type": "object",
                  "additionalProperties": {"type": ["object", "boolean"]}
                }
              },
              "$defs": {
                "type": {"enum": ["object", "array", "string", "integer", "number", "boolean", "file", "null", null]}
              }
            }""";

    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(
                    SpecificationVersion.DRAFT_2020_12,
                    registry -> registry.schemaRegistryConfig(SchemaRegistryConfig.builder()
                            .locale(Locale.ENGLISH)
                            .build()))
            .getSchema(RULES);

    private Grammar() {}

    /** The first fault of a schema itself, not of those in it. */
    static Optional<Fault> fault(JsonNode schema) {
        return SCHEMA.validate(schema).stream()
                .findFirst()
                .map(error -> new Fault(error.getInstanceLocation().toString(), error.getMessage()));
    }

    /** What is wrong at a pointer into the schema. */
    record Fault(String pointer, String reason) {}
}
