package dev.coax.cli.generate.schema;

import com.networknt.schema.AbsoluteIri;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaException;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.resource.InputStreamSource;
import com.networknt.schema.resource.SchemaLoader;
import com.networknt.schema.serialization.NodeReader;
import dev.coax.cli.io.Failure;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** The inputs and the files that they refer to. Each is read once, so a schema is the same node by any route. */
final class Documents {
    private final Folders folders = new Folders();
    private final Map<Path, JsonNode> trees = new HashMap<>();
    private final IdentityHashMap<JsonNode, Path> files = new IdentityHashMap<>();
    private final IdentityHashMap<JsonNode, Node> nodes = new IdentityHashMap<>();
    private final List<Node> roots;

    Documents(List<String> inputs, List<String> otherFolders) {
        var paths = inputs.stream().map(folders::admit).distinct().toList();
        otherFolders.forEach(folders::open);
        for (var path : paths) {
            var tree = tree(path);
            if (Dialects.isApi(tree) && paths.size() > 1) {
                throw new Failure(folders.name(path) + " is an OpenAPI document, and so must be the only input");
            }
            folders.identify(tree.path(tree.has("$id") ? "$id" : "id").asString(""), path);
        }
        var registry = SchemaRegistry.builder()
                .defaultDialectId(Dialects.of(tree(paths.getFirst()), inputs.getFirst()))
                .dialectRegistry((id, _) -> Dialects.named(id))
                .schemaLoader(new Loader())
                .nodeReader(new Reader())
                .schemaRegistryConfig(SchemaRegistryConfig.builder()
                        .preloadSchema(false)
                        .schemaIdValidator((_, _, _, _, _) -> true)
                        .build())
                .build();
        roots = paths.stream().map(path -> load(path, registry)).toList();
    }

    private Node load(Path file, SchemaRegistry registry) {
        try {
            return node(registry.loadSchema(SchemaLocation.of(file.toUri().toString())));
        } catch (SchemaException e) {
            throw new Failure(folders.name(file) + ": " + e.getMessage(), e);
        }
    }

    List<Node> roots() {
        return roots;
    }

    Node node(Schema schema) {
        return node(schema.getSchemaNode(), () -> schema);
    }

    Node node(JsonNode json, Supplier<Schema> parsed) {
        var known = nodes.get(json);
        if (known == null) {
            known = new Node(this, parsed.get());
            nodes.put(json, known);
        }
        return known;
    }

    /** The file that holds a schema, as the user would write it. */
    String fileOf(Schema schema) {
        var root = schema;
        while (root.getParentSchema() != null) {
            root = root.getParentSchema();
        }
        return folders.name(Objects.requireNonNull(files.get(root.getSchemaNode())));
    }

    private JsonNode tree(Path file) {
        var tree = trees.computeIfAbsent(file, _ -> Trees.read(file, folders.name(file)));
        files.put(tree, file);
        return tree;
    }

    /** Takes the place of all the library's ways to load, those from the class path and the network included. */
    private final class Loader extends SchemaLoader {
        Loader() {
            super(List.of(), List.of());
        }

        @Override
        public InputStreamSource getSchemaResource(AbsoluteIri address) {
            var tree = tree(folders.file(address.toString()));
            return () -> new Parsed(tree);
        }
    }

    /** Carries a tree from the loader to the reader, between which the library passes only streams. */
    private static final class Parsed extends ByteArrayInputStream {
        private final JsonNode tree;

        Parsed(JsonNode tree) {
            super(new byte[0]);
            this.tree = tree;
        }
    }

    private static final class Reader implements NodeReader {
        @Override
        public JsonNode readTree(InputStream content, InputFormat format) {
            return ((Parsed) content).tree;
        }

        @Override
        public JsonNode readTree(String content, InputFormat format) {
            throw new UnsupportedOperationException("Every document comes through the loader");
        }
    }
}
