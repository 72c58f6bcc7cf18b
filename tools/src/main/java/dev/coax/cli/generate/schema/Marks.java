package dev.coax.cli.generate.schema;

import java.nio.file.Path;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Tells a schema in JSON from a sample. */
public final class Marks {
    private static final JsonFactory JSON = new JsonFactory();

    private Marks() {}

    /** Whether the top of a file marks it as a schema. Where keys are sorted, the mark may be near its end. */
    public static boolean isSchema(Path file) {
        try (var json = JSON.createParser(ObjectReadContext.empty(), file)) {
            var isObjectType = false;
            var hasProperties = false;
            var isObject = json.nextToken() == JsonToken.START_OBJECT;
            while (isObject && json.nextName() != null && json.currentLocation().getByteOffset() < Trees.MAX_BYTES) {
                var key = json.currentName();
                var value = json.nextToken();
                var text = json.getValueAsString("");
                isObjectType |= key.equals("type") && text.equals("object");
                hasProperties |= key.equals("properties") && value == JsonToken.START_OBJECT;
                if ((isObjectType && hasProperties) || isMark(key, text)) {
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

    private static boolean isMark(String key, String text) {
        return switch (key) {
            case "$defs" -> true;
            case "$schema" -> text.matches("https?://json-schema\\.org/.*");
            case "swagger", "openapi" -> text.matches("\\d\\..*");
            default -> false;
        };
    }
}
