package dev.coax.cli.generate.schema;

import java.util.EnumSet;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** The kinds of JSON values. A {@code number} is an integer or a fraction, so that sets of kinds intersect. */
enum Kind {
    NULL,
    BOOLEAN,
    INTEGER,
    FRACTION,
    STRING,
    ARRAY,
    OBJECT;

    /** What the value of a {@code type} allows. */
    static Set<Kind> named(JsonNode type) {
        var kinds = EnumSet.noneOf(Kind.class);
        if (type.isArray()) {
            type.forEach(name -> kinds.addAll(named(name)));
            return kinds;
        }
        // YAML reads the name "null" as a null, unless it is quoted.
        return switch (type.isNull() ? "null" : type.asString()) {
            case "null" -> EnumSet.of(NULL);
            case "boolean" -> EnumSet.of(BOOLEAN);
            case "integer" -> EnumSet.of(INTEGER);
            case "number" -> EnumSet.of(INTEGER, FRACTION);
            case "string" -> EnumSet.of(STRING);
            case "array" -> EnumSet.of(ARRAY);
            case "object" -> EnumSet.of(OBJECT);
            default -> EnumSet.allOf(Kind.class);
        };
    }

    static Kind of(JsonNode value) {
        return switch (value.getNodeType()) {
            case BOOLEAN -> BOOLEAN;
            case NUMBER -> value.decimalValue().scale() <= 0 ? INTEGER : FRACTION;
            case STRING -> STRING;
            case ARRAY -> ARRAY;
            case OBJECT -> OBJECT;
            default -> NULL;
        };
    }
}
