package dev.coax.cli.generate.schema;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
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
        description(schema).ifPresent(sentences::add);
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

    private static Optional<String> description(AllOf schema) {
        for (var part : schema.having("description")) {
            var text = text(part, "description");
            // What a named object says of itself is on its own type.
            if (text.isPresent()
                    && (!part.hasAny("properties", "allOf", "oneOf", "anyOf")
                            || part.name().isEmpty())) {
                return text.map(it -> Character.isLetterOrDigit(it.charAt(it.length() - 1)) ? it + "." : it);
            }
        }
        return Optional.empty();
    }

    private static Optional<String> text(Node schema, String keyword) {
        return schema.get(keyword).stringValueOpt().map(String::strip).filter(text -> !text.isEmpty());
    }

    private static Optional<String> values(List<AllOf> alternatives) {
        var values = new LinkedHashSet<JsonNode>();
        for (var alternative : alternatives) {
            var isArray = alternative.kinds().contains(Kind.ARRAY)
                    && !alternative.having("items").isEmpty();
            for (var holder : isArray ? alternative.elements() : List.of(alternative)) {
                var listed = holder.values();
                values.addAll(listed.subList(0, Math.min(listed.size(), MAX_VALUES + 1)));
            }
        }
        var end = values.size() > MAX_VALUES ? " and more." : ".";
        return values.isEmpty()
                ? Optional.empty()
                : Optional.of(values.stream()
                        .limit(MAX_VALUES)
                        .map(JsonNode::toString)
                        .collect(joining(", ", "Known values: ", end)));
    }

    private static Optional<String> fact(AllOf schema, String keyword, String label) {
        var values = schema.all(keyword);
        return values.isEmpty() ? Optional.empty() : Optional.of(label + ": " + values.getFirst() + ".");
    }
}
