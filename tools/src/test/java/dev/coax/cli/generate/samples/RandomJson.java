package dev.coax.cli.generate.samples;

import static dev.coax.cli.generate.samples.RoundTrip.EXACT;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Makes random shapes with awkward keys, and random values of them. Shapes recur, so that types are shared. */
final class RandomJson {
    private static final List<String> KEYS = List.of(
            "+1",
            "-1",
            "1",
            "class",
            "classValue",
            "a-b",
            "a_b",
            "aB",
            "AB",
            "a b",
            "aB2",
            "",
            " ",
            " a",
            "*/",
            "/*",
            "\\u002a/",
            "\\",
            "\"",
            "\n",
            "$",
            "$T",
            "$ref",
            "_",
            "hashCode",
            "toString",
            "equals",
            "getClass",
            "values",
            "string",
            "String",
            "List",
            "list",
            "Record",
            "Nullable",
            "object",
            "java",
            "dev",
            "tools",
            "com",
            "org",
            "con",
            "isOn",
            "on",
            "getOn",
            "setOn",
            "is_on",
            "id",
            "ID",
            "_id",
            "user_id",
            "user",
            "users",
            "userCoercions",
            "otherKeys",
            "other_keys",
            "NullOrAbsent",
            "NON_NULL",
            "type",
            "null",
            "var",
            "yield",
            "é",
            "名前",
            "ı",
            "İ",
            "\u202e",
            "😀",
            "<b>&amp;",
            "@deprecated",
            "xAxis",
            "URL",
            "root",
            "x".repeat(300));

    private static final List<List<String>> SCALARS = Stream.of(
                    "true false",
                    "0 -7 12",
                    "3000000000 -9223372036854775808 5",
                    "123456789012345678901234567890 1",
                    "1.10 0.1000000000000000055511151231257827 2 -5.00 1.5E-7",
                    "'' 'a' '12' 'null' '\\ud800' '*/'",
                    "'2024-02-29' '0001-01-01'",
                    "'2024-01-31T10:15:00Z' '2024-01-31T10:15:30.120Z'",
                    "'2024-01-31T10:15:30.000Z' '2024-01-31T10:15:30.5Z' '2024-01-31t10:15:30z'",
                    "'2024-01-31T10:15:00+05:30' '2024-01-31T10:15:30-08:00'",
                    "'2024-01-31T10:15:30+00:00' '2024-01-31T10:15:30.120+01:00'",
                    "'2024-01-31T10:15:00' '2024-01-31T00:00:01'",
                    "'2024-01-31T10:15:30.100' '2024-01-31T10:15:30.000'",
                    "'123e4567-e89b-12d3-a456-426614174000'",
                    "'123E4567-E89B-12D3-A456-426614174000'",
                    "'https://example.com/a/../%7e?q=1#x' 'HTTP://EXAMPLE.com:80'",
                    "null",
                    "{}",
                    "[]")
            .map(values -> List.of(values.replace('\'', '"').split(" ", -1)))
            .toList();

    private final Random random;
    private final Map<Integer, Supplier<JsonNode>> recent = new LinkedHashMap<>();
    private int depthOfValue;

    RandomJson(long seed) {
        random = new Random(seed);
    }

    /** Objects of one new shape. */
    List<JsonNode> items(int count) {
        return Stream.generate(random.nextInt(3) == 0 ? family(2) : object(2, 8, Map.of()))
                .limit(count)
                .toList();
    }

    private Supplier<JsonNode> shape(int depth) {
        return switch (random.nextInt(depth == 0 ? 5 : 14)) {
            case 0, 1, 2, 3 -> scalar();
            case 4 -> reused(random.nextInt(3));
            case 5, 6 -> either(shape(depth - 1), () -> EXACT.nullNode());
            case 7 -> either(shape(depth - 1), shape(depth - 1));
            case 8, 9 -> array(shape(depth - random.nextInt(2)));
            case 10 -> family(depth - 1);
            case 11 -> map(shape(depth - 1));
            default -> object(depth - 1, 4, Map.of());
        };
    }

    private Supplier<JsonNode> scalar() {
        var values = any(SCALARS);
        return () -> EXACT.readTree(any(values));
    }

    /** A shape that is made elsewhere, and may be the one that holds this. */
    private Supplier<JsonNode> reused(int which) {
        return () -> {
            var shape = recent.get(which);
            depthOfValue++;
            var value = shape == null || depthOfValue > 2 ? EXACT.nullNode() : shape.get();
            depthOfValue--;
            return value;
        };
    }

    private Supplier<JsonNode> either(Supplier<JsonNode> a, Supplier<JsonNode> b) {
        return () -> (random.nextBoolean() ? a : b).get();
    }

    private Supplier<JsonNode> array(Supplier<JsonNode> element) {
        return () -> EXACT.createArrayNode()
                .addAll(Stream.generate(element).limit(random.nextInt(3)).toList());
    }

    private Supplier<JsonNode> map(Supplier<JsonNode> value) {
        return () -> EXACT.createObjectNode()
                .set(Integer.toString(random.nextInt(100_000)), value.get())
                .set(Integer.toString(random.nextInt(100_000)), value.get());
    }

    private Supplier<JsonNode> family(int depth) {
        var tag = any(List.of("type", "@type", "class"));
        var variants = Stream.of("list", "List", "a.b", "root")
                .limit(2 + random.nextInt(3))
                .map(value -> object(depth, 2, Map.of(tag, value)))
                .toList();
        Supplier<JsonNode> family = () -> any(variants).get();
        recent.put(random.nextInt(3), family);
        return family;
    }

    private Supplier<JsonNode> object(int depth, int size, Map<String, String> constants) {
        var fields = new LinkedHashMap<String, Supplier<JsonNode>>();
        var optional = new LinkedHashMap<String, Boolean>();
        // Neighbours in the list are those that could clash.
        int start = random.nextInt(KEYS.size());
        for (int i = 0; i < size; i++) {
            var key = KEYS.get((start + random.nextInt(size + 1)) % KEYS.size());
            fields.put(key, shape(depth));
            optional.put(key, random.nextInt(3) == 0);
        }
        Supplier<JsonNode> shape = () -> {
            var object = EXACT.createObjectNode();
            fields.forEach((key, field) -> {
                if (!optional.getOrDefault(key, false) || random.nextBoolean()) {
                    object.set(key, field.get());
                }
            });
            constants.forEach(object::put);
            return object;
        };
        recent.put(random.nextInt(3), shape);
        return shape;
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
