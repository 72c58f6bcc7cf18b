package dev.coax.cli.generate.schema;

import static java.util.stream.Collectors.joining;

import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Model;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Request;
import dev.coax.cli.generate.model.Shape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Documents in a folder, and their messages in a line each: {@code Pet(@id long, tag? string|null, ...any)}. */
record Outline(Path folder) {
    Path file(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Model model(String name, String text, String... only) {
        return model(List.of(file(name, text)), only);
    }

    static Model model(List<Path> files, String... only) {
        var inputs = files.stream().map(Path::toString).toList();
        var options = new SchemaOptions();
        options.only = List.of(only);
        return SchemaMessages.read(new Request(inputs, null, false, _ -> {}), options);
    }

    /** The lines for a document in {@code root.yaml}. */
    List<String> of(String yaml, String... only) {
        return lines(model("root.yaml", yaml, only));
    }

    static List<String> lines(Model model) {
        return model.messages().stream().map(Outline::line).toList();
    }

    private static String line(Message message) {
        if (message instanceof Message.Family family) {
            return family.variants().stream()
                    .map(variant -> variant.message() + variant.tags())
                    .collect(joining(" | ", family.name() + " by " + family.tag() + ": ", ""));
        }
        var json = (Message.Json) message;
        var end = json.others() == Shape.Scalar.ANY ? ")" : ", ..." + text(json.others(), false) + ")";
        return json.properties().stream().map(Outline::text).collect(joining(", ", json.name() + "(", end));
    }

    private static String text(Property it) {
        return (it.isId() ? "@" : "")
                + it.wireName()
                + (it.mayBeAbsent() ? "? " : " ")
                + text(it.shape(), it.mayBeNull())
                + (it.link() == null ? "" : " -> " + it.link().message());
    }

    private static String text(Shape shape, boolean mayBeNull) {
        var text = switch (shape) {
            case Shape.Scalar scalar -> scalar.name().toLowerCase(Locale.ROOT);
            case Shape.Ref ref -> ref.message();
            case Shape.ListOf list -> "[" + text(list.element(), list.mayHoldNull()) + "]";
            case Shape.MapOf map -> "{" + text(map.value(), map.mayHoldNull()) + "}";
        };
        return mayBeNull && shape != Shape.Scalar.ANY ? text + "|null" : text;
    }
}
