package dev.coax.cli.generate.ontology;

import com.palantir.javapoet.CodeBlock;
import dev.coax.cli.generate.java.JavaText;
import dev.coax.cli.generate.java.JavaTypes;
import dev.coax.cli.generate.java.SourceFile;
import dev.coax.cli.generate.model.KeyName;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.NullMarked;

/** Writes the types of the ontology. They know nothing of the messages. */
final class ConceptWriter {
    private final Naming naming;
    private final JavaTypes types;
    private final Map<String, List<String>> familiesOf = new HashMap<>();

    /** For the type of each row, the types that it refers to in a way that may lead back. */
    private final Map<String, List<String>> reaches = new HashMap<>();

    ConceptWriter(Naming naming, JavaTypes types, Iterable<Concept> concepts) {
        this.naming = naming;
        this.types = types;
        for (Message message : naming.model().messages()) {
            if (message instanceof Message.Family family) {
                variants(family)
                        .forEach(variant -> familiesOf
                                .computeIfAbsent(variant, _ -> new ArrayList<>())
                                .add(naming.conceptOf(family.name())));
            }
        }
        for (Concept concept : concepts) {
            String name = naming.conceptOf(concept.message.name());
            reaches.put(
                    name,
                    concept.members().stream()
                            .filter(_ -> concept.message instanceof Message.Row)
                            .<String>mapMulti((member, found) -> {
                                if (member.shape() instanceof Shape.Ref(var other)
                                        && !(other.equals(name) && leadsUp(member))) {
                                    found.accept(other);
                                } else if (member.shape() instanceof Shape.ListOf(Shape.Ref(var other), var _)
                                        && !other.equals(name)) {
                                    found.accept(other);
                                }
                            })
                            .toList());
        }
    }

    SourceFile write(Message.Family family) {
        String name = naming.conceptOf(family.name());
        String permitted = String.join(",\n                ", variants(family));
        return file(name, CodeBlock.of("public sealed interface $L\n        permits $L {}\n", name, permitted));
    }

    SourceFile write(Concept concept) {
        String name = naming.conceptOf(concept.message.name());
        List<String> families = familiesOf.getOrDefault(name, List.of());
        String supertypes = families.isEmpty() ? "" : " implements " + String.join(", ", families);
        List<Property> members = concept.members();
        if (!types.fitsRecord(members)) {
            return asClass(name, supertypes, members, "A record cannot have this many components.");
        }
        if (isInCycle(name)) {
            return asClass(name, supertypes, members, "Its references may lead back to it, which records cannot do.");
        }
        Map<String, String> docs = new LinkedHashMap<>();
        members.forEach(member -> docs.put(member.name(), member.doc()));
        CodeBlock components = members.stream()
                .map(member -> CodeBlock.of("\n        $T $L", types.of(member), member.name()))
                .collect(CodeBlock.joining(","));
        return SourceFile.of(
                types.named(name),
                CodeBlock.of(
                        "$L@$T\npublic record $L($L)$L {}\n",
                        JavaText.javadoc("", "", docs),
                        NullMarked.class,
                        name,
                        components,
                        supertypes));
    }

    private SourceFile asClass(String name, String supertypes, List<Property> members, String why) {
        var code = CodeBlock.builder()
                .add("@$T\npublic final class $L$L {\n    // $L\n\n", NullMarked.class, name, supertypes, why);
        for (Property member : members) {
            code.add(JavaText.javadoc("    ", member.doc(), Map.of()));
            code.add("    public $T $L;\n", types.of(member), member.name());
        }
        return file(name, code.add("}\n").build());
    }

    /** An optional parent or manager makes a tree, where a spouse or a required parent makes a cycle. */
    private static boolean leadsUp(Property reference) {
        return reference.mayBeNull() && KeyName.of(reference.name()).namesSuperior();
    }

    private boolean isInCycle(String name) {
        Set<String> seen = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(name));
        while (!open.isEmpty() && !seen.contains(name)) {
            reaches.getOrDefault(open.pop(), List.of()).stream()
                    .filter(seen::add)
                    .forEach(open::push);
        }
        return seen.contains(name);
    }

    private List<String> variants(Message.Family family) {
        return family.variants().stream()
                .map(variant -> naming.conceptOf(variant.message()))
                .toList();
    }

    private SourceFile file(String name, CodeBlock declaration) {
        return SourceFile.of(types.named(name), declaration);
    }
}
