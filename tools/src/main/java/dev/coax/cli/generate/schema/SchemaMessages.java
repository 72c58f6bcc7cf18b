package dev.coax.cli.generate.schema;

import dev.coax.cli.generate.model.Model;
import dev.coax.cli.generate.model.Request;
import dev.coax.cli.generate.model.Shape;
import dev.coax.cli.io.Failure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/** Reads JSON Schemas, or an OpenAPI document, as messages. */
public final class SchemaMessages {
    private SchemaMessages() {}

    /** The messages of the documents. */
    public static Model read(Request request, SchemaOptions options) {
        var only = options.only;
        if (request.inputs().isEmpty() || request.inputs().contains("-")) {
            throw new Failure("Name the file of the schema. It is not read from standard input.");
        }
        var documents = new Documents(request.inputs(), options.folders).roots();
        var first = documents.getFirst().json();
        if (request.name() != null && Dialects.isApi(first)) {
            throw new Failure("An OpenAPI document has no root for --name to name. Choose schemas with --only.");
        }
        var catalog = new Catalog(documents, request.name());
        var messages = new Messages(catalog, new Choices(request.notes()), request.name(), first.has("swagger"));
        var roots = new LinkedHashMap<String, Model.Root>();
        for (var entry : catalog.chosen(only)) {
            root(messages.shapeOf(entry)).ifPresent(root -> roots.putIfAbsent(root.message(), root));
        }
        var all = Ids.marked(messages.finish());
        if (all.isEmpty()) {
            throw new Failure(String.join(", ", only.isEmpty() ? request.inputs() : only)
                    + ": no schema here is an object with properties, so there is nothing to write");
        }
        return new Model(all, List.copyOf(roots.values()));
    }

    private static Optional<Model.Root> root(Shape shape) {
        return switch (shape) {
            case Shape.Ref(var name) ->
                Optional.of(new Model.Root(name, "Json.document(" + name + ".class).read(bytes)"));
            case Shape.ListOf(Shape.Ref(var name), var _) ->
                Optional.of(new Model.Root(name, "Json.array(" + name + ".class).file(path).pull()"));
            default -> Optional.empty();
        };
    }
}
