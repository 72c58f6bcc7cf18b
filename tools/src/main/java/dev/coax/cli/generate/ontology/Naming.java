package dev.coax.cli.generate.ontology;

import dev.coax.cli.generate.model.English;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Model;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Shape;
import dev.coax.cli.generate.model.TypeNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives the plain names to the ontology, and to each message one that ends in its format. */
final class Naming {
    private static final Pattern SUFFIX = Pattern.compile("(?<=.)(Row|Json|Dto)(?=\\d*$)");

    private final TypeNames taken = new TypeNames();
    private final Map<String, String> renamed = new HashMap<>();
    private final Map<String, String> concepts = new HashMap<>();
    private final Model model;

    Naming(Model original) {
        for (Message message : original.messages()) {
            String name = message.name();
            String suffix = message instanceof Message.Row ? "Row" : "Json";
            boolean isMarked = SUFFIX.matcher(name).find() && (name.contains(suffix) || name.endsWith("Dto"));
            String plain = isMarked ? SUFFIX.matcher(name).replaceFirst("") : name;
            String own = claim(isMarked ? name : name + suffix);
            renamed.put(name, own);
            concepts.put(own, taken.take(plain) ? plain : claim(plain + "Entity"));
        }
        model = new Model(
                original.messages().stream().map(this::rename).toList(),
                original.roots().stream().map(this::rename).toList());
    }

    /** The messages under their new names. */
    Model model() {
        return model;
    }

    /** The ontology's type for a message, given its new name. */
    String conceptOf(String message) {
        return Objects.requireNonNull(concepts.get(message), message);
    }

    Shape conceptOf(Shape shape) {
        return rename(shape, this::conceptOf);
    }

    /** What a message stands for, in words: {@code invoice line}. */
    String wordsOf(String message) {
        return English.singular(conceptOf(message).replaceFirst("(?<=.)Entity$", ""));
    }

    String claim(String name) {
        return taken.take(name) ? name : taken.claim(name);
    }

    private String rename(String message) {
        return Objects.requireNonNull(renamed.get(message), message);
    }

    private Model.Root rename(Model.Root root) {
        String name = rename(root.message());
        return new Model.Root(name, inCode(root.reading(), root.message()));
    }

    private String inCode(String code, String message) {
        return code.replaceAll("\\b" + message + "(?=\\.class|Binding\\.INSTANCE)", rename(message));
    }

    private Message rename(Message message) {
        String name = rename(message.name());
        String doc = inCode(message.doc(), message.name());
        return switch (message) {
            case Message.Json json ->
                new Message.Json(name, doc, rename(json.properties()), rename(json.others(), this::rename));
            case Message.Row row -> new Message.Row(name, doc, rename(row.properties()), row.table(), row.isView());
            case Message.Family family ->
                new Message.Family(
                        name,
                        doc,
                        family.tag(),
                        family.variants().stream()
                                .map(variant -> new Message.Variant(rename(variant.message()), variant.tags()))
                                .toList());
        };
    }

    private List<Property> rename(List<Property> properties) {
        return properties.stream()
                .map(it -> new Property(
                        it.name(),
                        it.wireName(),
                        rename(it.shape(), this::rename),
                        it.mayBeNull(),
                        it.mayBeAbsent(),
                        it.isId(),
                        rename(it.link()),
                        it.doc()))
                .toList();
    }

    private Property.@Nullable Link rename(Property.@Nullable Link link) {
        return link == null ? null : new Property.Link(rename(link.message()), link.isCertain(), link.key());
    }

    private static Shape rename(Shape shape, UnaryOperator<String> name) {
        return switch (shape) {
            case Shape.Scalar _ -> shape;
            case Shape.Ref(var message) -> new Shape.Ref(name.apply(message));
            case Shape.ListOf(var element, var mayHoldNull) -> new Shape.ListOf(rename(element, name), mayHoldNull);
            case Shape.MapOf(var value, var mayHoldNull) -> new Shape.MapOf(rename(value, name), mayHoldNull);
        };
    }
}
