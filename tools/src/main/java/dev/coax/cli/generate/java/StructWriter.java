package dev.coax.cli.generate.java;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Shape;
import dev.coax.cli.io.Failure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.annotation.JsonNaming;

/** Writes a message with properties: a record, or a class with fields where no constructor could take them all. */
final class StructWriter {
    /** Well within what the methods of a class can hold. */
    private static final int MAX_PROPERTIES = 4000;

    private final Message.Struct message;
    private final JavaTypes types;
    private final Additions additions;
    private final List<Property> properties;
    private final KeyStyle style;
    private final boolean isRecord;

    /** A component or a field. */
    private record Member(List<CodeBlock> annotations, TypeName type, String name, String doc, String comment) {
        CodeBlock marks() {
            return annotations.stream().map(it -> CodeBlock.of("$L ", it)).collect(CodeBlock.joining(""));
        }
    }

    StructWriter(Message.Struct message, JavaTypes types, Additions additions) {
        this.message = message;
        this.types = types;
        this.additions = additions;
        // Jackson takes an empty name for none, so that key stays among the other keys.
        this.properties = message.properties().stream()
                .filter(it -> message instanceof Message.Row || !it.wireName().isEmpty())
                .toList();
        if (properties.size() > MAX_PROPERTIES) {
            throw new Failure(message.name() + " would have " + properties.size() + " properties, and the most is "
                    + MAX_PROPERTIES + ". In samples, --map takes an object's keys for data.");
        }
        this.style = KeyStyle.of(properties);
        this.isRecord = types.fitsRecord(properties);
    }

    /** The properties that have an accessor. */
    List<Property> accessible() {
        return isRecord ? properties : List.of();
    }

    boolean needsNullOrAbsent() {
        return properties.stream().anyMatch(JavaTypes::hasThreeStates);
    }

    /**
     * Writes it.
     *
     * @param standsAlone whether it is also read as itself, where it needs no tag
     */
    SourceFile write(List<ClassName> families, boolean standsAlone) {
        var members = new ArrayList<>(properties.stream().map(this::member).toList());
        if (message instanceof Message.Json json) {
            members.add(otherKeys(json));
        }
        var parameters = new LinkedHashMap<String, String>();
        members.forEach(member -> parameters.put(member.name(), isRecord ? member.doc() : ""));
        var code = CodeBlock.builder().add(JavaText.javadoc("", message.doc(), parameters));
        code.add("@$T\n", NullMarked.class);
        additions.on(message).forEach(annotation -> code.add("$L\n", annotation));
        if (message instanceof Message.Row row) {
            var table = row.table();
            code.add("@$T$L\n", Row.class, table == null ? "" : "(table = " + JavaText.literal(table) + ")");
        } else if (style.strategy() != null) {
            code.add("@$T($T.class)\n", JsonNaming.class, style.strategy().getClass());
        }
        if (families.size() > 1 || (standsAlone && !families.isEmpty())) {
            code.add("@$1T(use = $1T.Id.NONE)\n", JsonTypeInfo.class);
        }
        var supertypes = families.isEmpty()
                ? CodeBlock.of("")
                : families.stream()
                        .map(it -> CodeBlock.of("$T", it))
                        .collect(CodeBlock.joining(", ", " implements ", ""));
        code.add(isRecord ? asRecord(members, supertypes) : asClass(members, supertypes));
        var name = types.named(message.name());
        return properties.stream().anyMatch(it -> it.mayBeAbsent() && !JavaTypes.hasThreeStates(it))
                ? SourceFile.of(name, code.build(), JsonInclude.Include.NON_NULL)
                : SourceFile.of(name, code.build());
    }

    private Member member(Property property) {
        var added = additions.on(message, property);
        var annotations = new ArrayList<CodeBlock>();
        if (property.isId()) {
            annotations.add(CodeBlock.of("@$T", Identifier.class));
        }
        var link = property.link();
        if (link != null && link.isCertain() && added.isEmpty()) {
            var key = link.key().isEmpty() ? "" : ", key = " + JavaText.literal(link.key());
            annotations.add(CodeBlock.of(
                    "@$T($L$L.class$L)", Identifier.class, key.isEmpty() ? "" : "value = ", link.message(), key));
        }
        added.forEach(annotation -> annotations.add(CodeBlock.of("$L", annotation)));
        boolean isRow = message instanceof Message.Row;
        if (isRow ? !property.name().equals(property.wireName()) : !style.spells(property)) {
            annotations.add(CodeBlock.of(
                    "@$T($L)", isRow ? Row.Column.class : JsonProperty.class, JavaText.literal(property.wireName())));
        }
        if (JavaTypes.hasThreeStates(property)) {
            annotations.add(CodeBlock.of("@$L", NullOrAbsent.NAME));
        } else if (property.mayBeAbsent()) {
            annotations.add(CodeBlock.of("@$T($T.NON_NULL)", JsonInclude.class, JsonInclude.Include.class));
        }
        if (!isRow) {
            keepOffsets(property.shape(), annotations);
        }
        var comment = link == null || link.isCertain() ? "" : "Perhaps a link to " + link.message() + ".";
        return new Member(annotations, types.of(property), property.name(), property.doc(), comment);
    }

    private Member otherKeys(Message.Json json) {
        var annotations = new ArrayList<CodeBlock>();
        annotations.add(CodeBlock.of("@$T @$T", JsonAnySetter.class, JsonAnyGetter.class));
        if (!additions.pairsOtherKeys()) {
            annotations.add(CodeBlock.of("@$T(constant = $S)", Field.class, "[]"));
        }
        keepOffsets(json.others(), annotations);
        var type = types.of(new Shape.MapOf(json.others(), false));
        return new Member(annotations, type, json.otherKeys(), "", "");
    }

    /** A plain mapper would move these times to UTC. */
    private static void keepOffsets(Shape shape, List<CodeBlock> annotations) {
        if (shape.innermost() == Shape.Scalar.OFFSET_DATE_TIME) {
            annotations.add(
                    CodeBlock.of("@$1T(without = $1T.Feature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)", JsonFormat.class));
        }
    }

    private CodeBlock asRecord(List<Member> members, CodeBlock supertypes) {
        var components = members.stream()
                .map(it ->
                        CodeBlock.of("\n$L        $L$T $L", comment("        ", it), it.marks(), it.type(), it.name()))
                .collect(CodeBlock.joining(","));
        return CodeBlock.of(
                "public record $L($L)$L$L {}\n",
                message.name(),
                components,
                supertypes.isEmpty() ? "" : "\n       ",
                supertypes);
    }

    private CodeBlock asClass(List<Member> members, CodeBlock supertypes) {
        var code = CodeBlock.builder().add("public final class $L$L {\n", message.name(), supertypes);
        code.add("    // A record cannot have this many components.\n\n");
        for (var member : members) {
            code.add(JavaText.javadoc("    ", member.doc(), Map.of())).add("$L", comment("    ", member));
            boolean isOtherKeys = message instanceof Message.Json && member.equals(members.getLast());
            var initial = isOtherKeys ? CodeBlock.of(" = new $T<>()", LinkedHashMap.class) : CodeBlock.of("");
            code.add("    $Lpublic $T $L$L;\n", member.marks(), member.type(), member.name(), initial);
        }
        var values = members.stream().map(it -> CodeBlock.of("            $L,\n", it.name()));
        return code.add("""

                            private @$1T Object[] values() {
                                return new Object[] {
                        $2L        };
                            }

                            @Override
                            public boolean equals(@$1T Object other) {
                                return other instanceof $3L that && $4T.deepEquals(values(), that.values());
                            }

                            @Override
                            public int hashCode() {
                                return $4T.deepHashCode(values());
                            }

                            @Override
                            public String toString() {
                                return $3S + $4T.deepToString(values());
                            }
                        }
                        """, Nullable.class, values.collect(CodeBlock.joining("")), message.name(), Arrays.class)
                .build();
    }

    private static String comment(String indent, Member member) {
        return member.comment().isEmpty() ? "" : indent + "// " + member.comment() + "\n";
    }
}
