package dev.coax.cli.generate.schema;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Words what a document says of a schema, and a type cannot. */
final class Docs {
    private static final int MAX_VALUES = 50;

    private Docs() {}

    static String ofMessage(Node schema) {
        var description = text(schema, "description").or(() -> text(schema, "title"));
        return description.map(text -> text + "\n\n").orElse("") + "From " + schema.source() + ".";
    }

    /** The text for a property, given as it is written and with its choices multiplied out. */
    static String ofProperty(List<AllOf> union, List<AllOf> alternatives) {
        var schema = union.getFirst();
        var sentences = new ArrayList<String>();
        // What a named object says of itself is on its own type.
        schema.parts().stream()
                .filter(part -> part.name().isEmpty() || !part.hasAny("properties", "allOf", "oneOf", "anyOf"))
                .flatMap(part -> text(part, "description").stream())
                .findFirst()
                .ifPresent(text ->
                        sentences.add(Character.isLetterOrDigit(text.charAt(text.length() - 1)) ? text + "." : text));
        values(alternatives).ifPresent(sentences::add);
        fact(schema, "minimum", "Minimum").ifPresent(sentences::add);
        fact(schema, "maximum", "Maximum").ifPresent(sentences::add);
        fact(schema, "default", "Default").ifPresent(sentences::add);
        if (union.indexOf(AllOf.ANYTHING) > 0) {
            sentences.add("Any value, in an alternative that does not describe it.");
        }
        if (schema.says("readOnly")) {
            sentences.add("Only in responses.");
        }
        if (schema.says("writeOnly")) {
            sentences.add("Only in requests.");
        }
        if (schema.says("deprecated")) {
            sentences.add("Deprecated.");
        }
        return String.join(" ", sentences);
    }

    private static Optional<String> text(Node schema, String keyword) {
        return schema.get(keyword).stringValueOpt().map(String::strip).filter(text -> !text.isEmpty());
    }

    private static Optional<String> values(List<AllOf> alternatives) {
        var values = alternatives.stream()
                .flatMap(alternative -> alternative.kinds().contains(Kind.ARRAY)
                                && !alternative.having("items").isEmpty()
                        ? alternative.elements().stream()
                        : Stream.of(alternative))
                .flatMap(alternative -> alternative.values().stream().limit(MAX_VALUES + 1))
                .distinct()
                .toList();
        var end = values.size() > MAX_VALUES ? " and more." : ".";
        return values.isEmpty()
                ? Optional.empty()
                : Optional.of(values.stream()
                        .limit(MAX_VALUES)
                        .map(JsonNode::toString)
                        .collect(joining(", ", "Known values: ", end)));
    }

    private static Optional<String> fact(AllOf schema, String keyword, String label) {
        return schema.all(keyword).findFirst().map(value -> label + ": " + value + ".");
    }
}
