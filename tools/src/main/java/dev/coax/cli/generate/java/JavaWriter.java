package dev.coax.cli.generate.java;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.coax.Identifier;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Model;
import dev.coax.cli.generate.model.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.NullMarked;

/** Writes each message of a model as a Java file. */
public final class JavaWriter {
    private final JavaTypes types;
    private final Additions additions;
    private final Map<String, StructWriter> structs = new HashMap<>();
    private final Map<String, List<ClassName>> familiesOf = new HashMap<>();

    /** The messages that are roots, or that a property holds. */
    private final Set<String> used = new HashSet<>();

    private record Accessor(TypeName type, String name, String key, boolean isId) {}

    private JavaWriter(Model model, String javaPackage, Additions additions) {
        this.types = new JavaTypes(javaPackage);
        this.additions = additions;
        model.roots().forEach(root -> used.add(root.message()));
        for (var message : model.messages()) {
            if (message instanceof Message.Struct struct) {
                structs.put(struct.name(), new StructWriter(struct, types, additions));
                struct.properties().forEach(property -> use(property.shape()));
            }
            if (message instanceof Message.Json json) {
                use(json.others());
            }
            if (message instanceof Message.Family family) {
                family.variants()
                        .forEach(variant -> familiesOf
                                .computeIfAbsent(variant.message(), _ -> new ArrayList<>())
                                .add(types.named(family.name())));
            }
        }
    }

    /** The files of the messages, in their order, and then any others. */
    public static List<SourceFile> write(Model model, String javaPackage, Additions additions) {
        var writer = new JavaWriter(model, javaPackage, additions);
        var files = new ArrayList<>(model.messages().stream().map(writer::write).toList());
        if (writer.structs.values().stream().anyMatch(StructWriter::needsNullOrAbsent)) {
            files.add(NullOrAbsent.source(writer.types));
        }
        files.addAll(additions.files());
        return List.copyOf(files);
    }

    private void use(Shape shape) {
        if (shape.innermost() instanceof Shape.Ref ref) {
            used.add(ref.message());
        }
    }

    private SourceFile write(Message message) {
        var name = message.name();
        return switch (message) {
            case Message.Struct _ -> struct(name).write(familiesOf.getOrDefault(name, List.of()), used.contains(name));
            case Message.Family family -> SourceFile.of(types.named(name), declaration(family));
        };
    }

    private StructWriter struct(String name) {
        return Objects.requireNonNull(structs.get(name), name);
    }

    private CodeBlock declaration(Message.Family family) {
        var code = CodeBlock.builder().add(JavaText.javadoc("", family.doc(), Map.of()));
        additions.on(family).forEach(annotation -> code.add("$L\n", annotation));
        code.add("@$T\n", NullMarked.class);
        code.add(
                "@$1T(use = $1T.Id.NAME, include = $1T.As.EXISTING_PROPERTY,\n        property = $2L, visible = true)\n",
                JsonTypeInfo.class,
                JavaText.literal(family.tag()));
        code.add("@$T({\n", JsonSubTypes.class);
        for (var variant : family.variants()) {
            var tags = variant.tags().stream().map(JavaText::literal).collect(Collectors.joining(", "));
            code.add(
                    "    @$T(value = $T.class, $L),\n",
                    JsonSubTypes.Type.class,
                    types.named(variant.message()),
                    variant.tags().size() == 1 ? "name = " + tags : "names = {" + tags + "}");
        }
        var permitted = family.variants().stream().map(Message.Variant::message).toList();
        boolean fits = String.join(", ", permitted).length() < 100;
        code.add("})\npublic sealed interface $L\n        permits ", family.name());
        code.add("$L {", String.join(fits ? ", " : ",\n                ", permitted));
        for (var accessor : common(family)) {
            var mark = accessor.isId() ? CodeBlock.of("@$T\n    ", Identifier.class) : CodeBlock.of("");
            code.add("\n    $L$T $L();\n", mark, accessor.type(), accessor.name());
        }
        return code.add("}\n").build();
    }

    /** What all the variants have alike, so that it can be read without a switch, and a repository finds their id. */
    private List<Accessor> common(Message.Family family) {
        return family.variants().stream()
                .map(variant -> struct(variant.message()).accessible().stream()
                        .map(it -> new Accessor(types.of(it), it.name(), it.wireName(), it.isId()))
                        .toList())
                .reduce((a, b) -> a.stream().filter(b::contains).toList())
                .orElse(List.of());
    }
}
