package dev.coax.cli.generate.schema;

import dev.coax.cli.generate.model.Shape.Scalar;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Chooses the types of numbers and strings, by their formats and ranges. */
final class Scalars {
    private static final List<Scalar> NUMBERS = List.of(Scalar.INT, Scalar.LONG, Scalar.BIG_INTEGER, Scalar.DECIMAL);

    private Scalars() {}

    /** The type of a string. One with an {@code enum} is text, since servers add values. */
    static Scalar text(List<AllOf> union) {
        return union.stream()
                .map(Scalars::text)
                .reduce((a, b) -> a == b ? a : Scalar.STRING)
                .orElseThrow();
    }

    static Scalar number(List<AllOf> union) {
        return union.stream().map(Scalars::number).reduce(Scalars::wider).orElseThrow();
    }

    private static Scalar text(AllOf schema) {
        return switch (schema.text("format").orElse("")) {
            case "date" -> Scalar.DATE;
            case "date-time" -> Scalar.OFFSET_DATE_TIME;
            case "date-time-local" -> Scalar.LOCAL_DATE_TIME;
            case "uuid" -> Scalar.UUID;
            case "uri" -> Scalar.URI;
            default -> Scalar.STRING;
        };
    }

    private static Scalar number(AllOf schema) {
        if (schema.kinds().contains(Kind.FRACTION)) {
            // Whatever its format: documents also call money a double, which would lose digits.
            return Scalar.DECIMAL;
        }
        var lower = bounds(schema, "minimum", "exclusiveMinimum").max(BigDecimal::compareTo);
        var upper = bounds(schema, "maximum", "exclusiveMaximum").min(BigDecimal::compareTo);
        var declared = switch (schema.text("format").orElse("")) {
            case "int8", "int16", "int32", "uint8", "uint16" -> Scalar.INT;
            case "int64", "uint32" -> Scalar.LONG;
            case "uint64", "int128", "uint128" -> Scalar.BIG_INTEGER;
            default -> lower.isPresent() && upper.isPresent() ? Scalar.INT : Scalar.LONG;
        };
        var named = new ArrayList<>(numbers(schema.values()));
        lower.ifPresent(named::add);
        upper.ifPresent(named::add);
        schema.all("examples").forEach(examples -> named.addAll(numbers(examples.values())));
        return named.stream().map(Scalars::holding).reduce(declared, Scalars::wider);
    }

    private static Stream<BigDecimal> bounds(AllOf schema, String inclusive, String exclusive) {
        var bounds = numbers(schema.all(inclusive));
        bounds.addAll(numbers(schema.all(exclusive)));
        return bounds.stream();
    }

    private static List<BigDecimal> numbers(Collection<JsonNode> values) {
        var numbers = new ArrayList<BigDecimal>(0);
        for (var value : values) {
            if (value.isNumber()) {
                numbers.add(value.decimalValue());
            }
        }
        return numbers;
    }

    private static Scalar holding(BigDecimal number) {
        if (within(number, Integer.MIN_VALUE, Integer.MAX_VALUE)) {
            return Scalar.INT;
        }
        return within(number, Long.MIN_VALUE, Long.MAX_VALUE) ? Scalar.LONG : Scalar.BIG_INTEGER;
    }

    private static boolean within(BigDecimal number, long least, long most) {
        return number.compareTo(BigDecimal.valueOf(least)) >= 0 && number.compareTo(BigDecimal.valueOf(most)) <= 0;
    }

    private static Scalar wider(Scalar a, Scalar b) {
        return NUMBERS.indexOf(a) > NUMBERS.indexOf(b) ? a : b;
    }
}
