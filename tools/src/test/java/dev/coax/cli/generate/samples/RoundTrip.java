package dev.coax.cli.generate.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coax.json.Json;
import java.util.List;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Checks that generated types write back the JSON that they read. */
public final class RoundTrip {
    /** Keeps the digits of decimals, so that 1.10 differs from 1.1. */
    public static final JsonMapper EXACT = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private static final JsonMapper PLAIN = new JsonMapper();

    private RoundTrip() {}

    /** Through Coax, to the digit; and through a plain mapper, which reads a decimal in any JSON as a double. */
    public static <T> void check(Class<T> type, List<JsonNode> items) {
        assertThat(items).isNotEmpty();
        var format = Json.document(type);
        for (var item : items) {
            var bytes = EXACT.writeValueAsBytes(item);
            var message = format.read(bytes);
            assertSame(type.getName() + " ", EXACT.readTree(format.write(message)), item);
            assertThat(format.read(bytes)).isEqualTo(message);
            var plain = PLAIN.writeValueAsBytes(PLAIN.readValue(bytes, type));
            assertSame(type.getName() + " by Jackson ", PLAIN.readTree(plain), PLAIN.readTree(bytes));
        }
    }

    /** An item, read and written. */
    static <T> JsonNode again(Json<T> format, JsonNode item) {
        return EXACT.readTree(format.write(format.read(EXACT.writeValueAsBytes(item))));
    }

    /** Compares scalars as they are printed, and names the first place that differs. */
    private static void assertSame(String path, JsonNode actual, JsonNode expected) {
        if (expected.isObject() && actual.isObject() && actual.size() == expected.size()) {
            expected.forEachEntry((key, value) -> assertSame(path + "/" + key, actual.path(key), value));
        } else if (expected.isArray() && actual.isArray() && actual.size() == expected.size()) {
            for (int i = 0; i < expected.size(); i++) {
                assertSame(path + "/" + i, actual.get(i), expected.get(i));
            }
        } else {
            assertEquals(expected.toString(), actual.toString(), path);
        }
    }
}
