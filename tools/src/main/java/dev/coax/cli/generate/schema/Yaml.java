package dev.coax.cli.generate.schema;

import com.networknt.schema.serialization.node.TokenStreamLocationAwareObjectNode;
import dev.coax.cli.io.Failure;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.resolver.CoreScalarResolver;
import org.snakeyaml.engine.v2.resolver.ScalarResolver;
import org.snakeyaml.engine.v2.schema.CoreSchema;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.io.ContentReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Turns YAML 1.2 into JSON. Aliases and merges are expanded here, where they can be counted. */
final class Yaml {
    private static final int MAX_ALIASED_VALUES = 1_000_000;
    private static final int MAX_DEPTH = StreamReadConstraints.DEFAULT_MAX_DEPTH;
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final LoadSettings SETTINGS = LoadSettings.builder()
            .setSchema(new CoreSchema() {
                @Override
                public ScalarResolver getScalarResolver() {
                    return new CoreScalarResolver(/* supportMerge= */ false);
                }
            })
            .setCodePointLimit(Trees.MAX_BYTES)
            .setMaxAliasesForCollections(MAX_ALIASED_VALUES)
            .setBufferSize(1 << 20)
            .build();

    private final String name;

    /** Without aliases, a text has no more values than characters. */
    private int valuesLeft;

    private Yaml(String name, int length) {
        this.name = name;
        this.valuesLeft = length + MAX_ALIASED_VALUES;
    }

    static JsonNode read(String text, String name) {
        var yaml = new Yaml(name, text.length());
        try {
            return new Compose(SETTINGS)
                    .composeString(text)
                    .map(root -> yaml.value(root, 0))
                    .orElse(NODES.missingNode());
        } catch (MarkedYamlEngineException e) {
            // A problem such as "but found another document" goes on from its context.
            var start = e.getProblem().startsWith("but ") ? e.getContext() + " " : "";
            throw yaml.failure(e.getProblemMark(), start + e.getProblem());
        } catch (YamlEngineException e) {
            throw new Failure(name + ": " + e.getMessage(), e);
        } catch (StackOverflowError e) {
            // The composer has no limit on depth of its own.
            throw new Failure(name + ": the document nests more than " + MAX_DEPTH + " deep", e);
        }
    }

    private JsonNode value(Node node, int depth) {
        if (node.isRecursive()) {
            throw failure(node.getStartMark(), "an alias is inside its own anchor; use $ref for that");
        }
        if (depth > MAX_DEPTH) {
            throw failure(node.getStartMark(), "the document nests more than " + MAX_DEPTH + " deep");
        }
        if (--valuesLeft < 0) {
            throw failure(node.getStartMark(), "aliases expand to more than a million values");
        }
        return switch (node) {
            case MappingNode mapping -> object(mapping, depth + 1);
            case SequenceNode sequence -> {
                var array = NODES.arrayNode();
                sequence.getValue().forEach(element -> array.add(value(element, depth + 1)));
                yield array;
            }
            default -> scalar((ScalarNode) node);
        };
    }

    private ObjectNode object(MappingNode mapping, int depth) {
        int line = mapping.getStartMark().orElseThrow().getLine() + 1;
        var object = new TokenStreamLocationAwareObjectNode(
                NODES, new TokenStreamLocation(ContentReference.unknown(), -1, line, 1));
        List<JsonNode> merged = new ArrayList<>();
        for (var member : mapping.getValue()) {
            if (!(member.getKeyNode() instanceof ScalarNode key)) {
                throw failure(member.getKeyNode().getStartMark(), "a key must be text");
            }
            var value = value(member.getValueNode(), depth);
            if (key.isPlain() && key.getValue().equals("<<")) {
                merged.addAll(value.isArray() ? value.values() : List.of(value));
            } else if (object.replace(key.getValue(), value) != null) {
                throw failure(key.getStartMark(), "the key \"" + key.getValue() + "\" is given twice");
            }
        }
        for (var source : merged) {
            if (!source.isObject()) {
                throw failure(mapping.getStartMark(), "<< takes mappings only");
            }
            source.forEachEntry(object::putIfAbsent);
        }
        return object;
    }

    private static JsonNode scalar(ScalarNode scalar) {
        var tag = scalar.getTag();
        var text = scalar.getValue();
        if (tag.equals(Tag.NULL)) {
            return NODES.nullNode();
        }
        if (tag.equals(Tag.BOOL)) {
            return NODES.booleanNode(Boolean.parseBoolean(text));
        }
        // Numbers that JSON lacks, such as .inf, stay text.
        var isNumber = (tag.equals(Tag.INT) || tag.equals(Tag.FLOAT))
                && text.matches("[-+]?(\\d{1,500}(\\.\\d{0,500})?|\\.\\d{1,500})([eE][-+]?\\d{1,4})?");
        return isNumber ? NODES.numberNode(new BigDecimal(text)) : NODES.stringNode(text);
    }

    private Failure failure(Optional<Mark> mark, String reason) {
        var place = mark.map(at -> ", line " + (at.getLine() + 1) + ", column " + (at.getColumn() + 1));
        return Trees.failure(name + place.orElse(""), reason);
    }
}
