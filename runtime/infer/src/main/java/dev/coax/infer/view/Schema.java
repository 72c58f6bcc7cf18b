package dev.coax.infer.view;

import dev.coax.infer.Addend;
import dev.coax.infer.CountingType;
import dev.coax.infer.Kind;
import dev.coax.infer.TextFormat;
import java.util.List;
import tools.jackson.core.JsonGenerator;

/**
 * Writes a type as a JSON Schema that admits the kinds, keys and formats that were seen, and no others. Ranges and
 * lengths are only described: ids and times grow, so tomorrow's data would fail on them.
 */
final class Schema {
    /** JSON Schema has no format for a time without a zone. */
    private static final String LOCAL_DATE_TIME = "^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}(\\.[0-9]+)?$";

    private final JsonGenerator json;

    private Schema(JsonGenerator json) {
        this.json = json;
    }

    static void write(CountingType type, String description, JsonGenerator json) {
        json.writeStartObject();
        json.writeStringProperty("$schema", "https://json-schema.org/draft/2020-12/schema");
        json.writeStringProperty("description", description);
        new Schema(json).union(type);
        json.writeEndObject();
    }

    private void place(CountingType type, long whole) {
        if (type.count() == 0) {
            json.writeBoolean(false);
            return;
        }
        json.writeStartObject();
        json.writeStringProperty(
                "description", Words.count(type.count(), "value") + "; " + Outline.describe(type, whole));
        union(type);
        json.writeEndObject();
    }

    private void union(CountingType type) {
        List<Addend> addends = type.addends();
        if (addends.isEmpty()) {
            json.writeObjectPropertyStart("not").writeEndObject();
        } else if (addends.size() == 1) {
            json.writeStringProperty("type", name(addends.getFirst()));
            keywords(addends.getFirst());
        } else if (addends.stream().map(Kind::of).distinct().count() == addends.size()) {
            // Each keyword speaks of one kind and lets the others pass, so they can share a schema.
            json.writeArrayPropertyStart("type");
            addends.forEach(addend -> json.writeString(name(addend)));
            json.writeEndArray();
            addends.forEach(this::keywords);
        } else {
            json.writeArrayPropertyStart("anyOf");
            addends.forEach(addend -> place(new CountingType(List.of(addend)), addend.count()));
            json.writeEndArray();
        }
    }

    private static String name(Addend addend) {
        return addend instanceof Addend.Num numbers && numbers.decimals() == 0
                ? "integer"
                : Kind.of(addend).word();
    }

    private void keywords(Addend addend) {
        switch (addend) {
            case Addend.Null _, Addend.Bool _ -> {}
            case Addend.Num numbers -> extremes(numbers);
            case Addend.Str strings -> formats(strings);
            case Addend.Array array -> elements(array);
            case Addend.Rec record -> fields(record);
            case Addend.Dictionary map -> {
                json.writeName("additionalProperties");
                place(map.values(), map.values().count());
            }
        }
    }

    /** Readers take a bare integer for 64 bits, and strict validators refuse a format that would say otherwise. */
    private void extremes(Addend.Num numbers) {
        if (numbers.larger() > 0 && numbers.decimals() == 0) {
            json.writeArrayPropertyStart("examples")
                    .writeNumber(numbers.min().toBigInteger())
                    .writeNumber(numbers.max().toBigInteger())
                    .writeEndArray();
        }
    }

    private void formats(Addend.Str strings) {
        if (strings.formats().isEmpty() || Tally.ofStrings(List.of(strings)).get(Tally.OTHER_TEXT) > 0) {
            return;
        }
        if (strings.formats().size() == 1 && strings.empty() == 0) {
            strings.formats().keySet().forEach(this::format);
            return;
        }
        json.writeArrayPropertyStart("anyOf");
        for (TextFormat format : strings.formats().keySet()) {
            json.writeStartObject();
            format(format);
            json.writeEndObject();
        }
        if (strings.empty() > 0) {
            json.writeStartObject().writeNumberProperty("maxLength", 0).writeEndObject();
        }
        json.writeEndArray();
    }

    private void format(TextFormat format) {
        switch (format) {
            case DATE -> json.writeStringProperty("format", "date");
            case INSTANT -> json.writeStringProperty("format", "date-time");
            case LOCAL_DATE_TIME -> json.writeStringProperty("pattern", LOCAL_DATE_TIME);
            case UUID -> json.writeStringProperty("format", "uuid");
            case URL -> json.writeStringProperty("format", "uri");
        }
    }

    private void elements(Addend.Array array) {
        json.writeName("items");
        place(array.elements(), array.elements().count());
        // An equivalence labels arrays by their length alone, so here the length is part of the type.
        if (!array.label().isEmpty() && array.minLength() == array.maxLength()) {
            json.writeNumberProperty("minItems", array.minLength());
            json.writeNumberProperty("maxItems", array.maxLength());
        }
    }

    private void fields(Addend.Rec record) {
        json.writeObjectPropertyStart("properties");
        for (var field : record.fields().entrySet()) {
            json.writeName(field.getKey());
            place(field.getValue(), record.count());
        }
        json.writeEndObject();
        String[] required = record.fields().entrySet().stream()
                .filter(field -> field.getValue().count() == record.count())
                .map(field -> field.getKey())
                .toArray(String[]::new);
        if (required.length > 0) {
            json.writeName("required").writeArray(required, 0, required.length);
        }
        json.writeBooleanProperty("additionalProperties", false);
    }
}
