package dev.coax.cli.generate.schema;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Tells a schema in JSON from a sample. */
public final class Marks {
    private static final JsonFactory JSON = new JsonFactory();

    private Marks() {}

    /** Whether its name or its top marks a file as a schema. Where keys are sorted, the mark may be near its end. */
    public static boolean isSchema(Path file) {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".schema.json")) {
            return true;
        }
        try (var json = JSON.createParser(ObjectReadContext.empty(), file)) {
            var seen = new HashSet<String>();
            var isObject = json.nextToken() == JsonToken.START_OBJECT;
            while (isObject && json.nextName() != null && json.currentLocation().getByteOffset() < Trees.MAX_BYTES) {
                var key = json.currentName();
                var value = json.nextToken();
                var text = json.getValueAsString("");
                if (key.equals("type") || (value == JsonToken.START_OBJECT && key.matches("properties|items"))) {
                    seen.add(key.equals("type") ? "type=" + text : key);
                }
                if (isMark(key, value, text)
                        || seen.containsAll(List.of("type=object", "properties"))
                        || seen.containsAll(List.of("type=array", "items"))) {
                    return true;
                }
                json.skipChildren();
            }
            return false;
        } catch (JacksonException _) {
            // The reader of samples words this error.
            return false;
        }
    }

    private static boolean isMark(String key, JsonToken value, String text) {
        return switch (key) {
            case "$defs" -> true;
            case "$schema" -> Dialects.isMetaSchema(text);
            case "$ref" -> text.startsWith("#/");
            case "allOf", "anyOf", "oneOf" -> value == JsonToken.START_ARRAY;
            case "swagger", "openapi" -> text.matches("\\d\\..*");
            default -> false;
        };
    }
}
