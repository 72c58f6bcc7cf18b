package dev.coax.cli.generate.schema;

import com.networknt.schema.serialization.node.LocationJsonNodeFactoryFactory;
import com.networknt.schema.utils.JsonNodes;
import dev.coax.cli.io.Failure;
import dev.coax.json.spi.Syntax;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a file of JSON or YAML as a tree whose objects know their lines. */
final class Trees {
    static final int MAX_BYTES = 64 << 20;

    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private Trees() {}

    /** Reads a file, which errors call by the name. */
    static JsonNode read(Path file, String name) {
        var text = text(file, name);
        var isYaml = name.toLowerCase(Locale.ROOT).matches("(?s).*\\.ya?ml")
                || !(name.endsWith(".json") || text.stripLeading().startsWith("{"));
        var tree = isYaml ? Yaml.read(text, name) : json(text, name);
        if (tree == null || !(tree.isObject() || tree.isBoolean())) {
            throw new Failure(name + ": expected a schema or an OpenAPI document, which is an object");
        }
        return tree;
    }

    /** An error at a place. Both may quote the document, whose control characters must not reach a terminal. */
    static Failure failure(String place, String reason) {
        return new Failure((place + ": " + reason).replaceAll("\\p{Cc}", "\uFFFD"));
    }

    private static String text(Path file, String name) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new Failure(name + ": a document may have at most " + (MAX_BYTES >> 20) + " MB");
            }
            return Files.readString(file).replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw new Failure(name + ": the text is not UTF-8", e);
        } catch (IOException e) {
            throw new Failure(name + ": the file cannot be read", e);
        }
    }

    private static JsonNode json(String text, String name) {
        try {
            return JsonNodes.readTree(JSON, text, LocationJsonNodeFactoryFactory.getInstance());
        } catch (JacksonException e) {
            var at = e.getLocation();
            var place = at == null ? "" : ", line " + at.getLineNr() + ", column " + at.getColumnNr();
            throw failure(name + place, reason(e));
        }
    }

    private static String reason(JacksonException failure) {
        var words = String.valueOf(failure.getOriginalMessage());
        if (words.startsWith("Duplicate")) {
            return Syntax.TWICE + ": " + words.substring(words.indexOf('"'));
        }
        // The options of a format, to which these sentences point, are not options here.
        return words.startsWith("Trailing token")
                ? "The JSON goes on after its end"
                : Syntax.sentence(failure).replaceFirst(" \\(see \\w+\\)$", "");
    }
}
