package dev.coax.infer;

import static dev.coax.infer.Samples.KIND;
import static dev.coax.infer.Samples.LABEL;
import static dev.coax.infer.Samples.infer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MapsTest {
    private static boolean isMap(List<String> items) {
        return !Maps.detected()
                .apply(infer(KIND, items).type())
                .only(Addend.Dictionary.class)
                .isEmpty();
    }

    private static String object(int from, int to, Function<Integer, String> member) {
        return IntStream.range(from, to).boxed().map(member).collect(Collectors.joining(",", "{", "}"));
    }

    private static String word(int i) {
        return "" + (char) ('a' + i / 26) + (char) ('a' + i % 26);
    }

    @Test
    void keysThatAreDataMakeAMap() {
        for (String key : List.of(
                "17",
                "2024-01-31",
                "1.2.3-beta",
                "2024-01-31 10:15",
                "a@example.org",
                "/v1/users/{id}",
                "src/main.js",
                "SKU-12",
                "U024BE7LH",
                "-NqX3bZk_9aLmPq0RsTu",
                "123e4567-e89b-12d3-a456-426614174000",
                "cus_9s6XKzkNRiz8i3")) {
            assertThat(isMap(List.of("{\"" + key + "\":1}"))).as(key).isTrue();
        }
        assertThat(isMap(List.of(object(0, 30, i -> "\"user" + i + "\":1")))).isTrue();
        assertThat(isMap(List.of(object(0, 30, i -> "\"" + word(i) + "\":{\"name\":\"x\"}"))))
                .isTrue();
        assertThat(isMap(IntStream.range(0, 100)
                        .mapToObj(n -> object(n, n + 3, i -> "\"" + word(i) + "\":1"))
                        .toList()))
                .isTrue();
    }

    @Test
    void standardCodesMakeAMap() {
        assertThat(hasMapKeys("USD EUR GBP JPY CHF")).isTrue();
        assertThat(hasMapKeys("US GB DE FR JP")).isTrue();
        assertThat(hasMapKeys("en fr pt_BR zh-Hans-CN ja")).isTrue();
        assertThat(hasMapKeys("id to no")).isFalse();
        assertThat(hasMapKeys("id to no is ip")).isFalse();
    }

    private static boolean hasMapKeys(String keys) {
        return isMap(List.of("{\"" + keys.replace(" ", "\":1,\"") + "\":1}"));
    }

    @Test
    void fieldsStayFields() {
        for (String key : List.of("km/h", "http.method", "ADDRESSLINE12", "ISO3166ALPHA")) {
            assertThat(hasMapKeys(key)).as(key).isFalse();
        }
        assertThat(isMap(IntStream.range(0, 600)
                        .mapToObj(i -> "{\"type\":\"\",\"" + word(i) + "\":" + (i % 2 == 0 ? "1}" : "[]}"))
                        .toList()))
                .isFalse();
        assertThat(isMap(List.of("{\"+1\":1,\"-1\":2}"))).isFalse();
        assertThat(isMap(List.of("{\"line1\":\"\",\"line2\":\"\",\"sha256\":\"\"}")))
                .isFalse();
        assertThat(isMap(List.of(object(0, 60, i -> "\"" + word(i) + "\":\"\""))))
                .isFalse();
        assertThat(isMap(List.of(object(0, 60, i -> "\"" + word(i) + "\":{\"" + word(i) + "\":1}"))))
                .isFalse();
        assertThat(isMap(Collections.nCopies(10, object(0, 600, i -> "\"column" + i + "\":1"))))
                .isFalse();
        assertThat(isMap(Collections.nCopies(10, object(1, 6, i -> "\"" + i + "\":1"))))
                .isFalse();
        assertThat(isMap(IntStream.range(0, 100)
                        .mapToObj(i -> "{\"id\":1,\"" + word(i) + "\":1}")
                        .toList()))
                .isFalse();
    }

    @Test
    void aPlaceIsJudgedOverAllLabels() {
        CountingType type = infer(LABEL, "{\"m\":{\"1\":{\"7\":true}}} {\"m\":{\"2\":{}}} {\"m\":{},\"x\":0}")
                .type();
        assertThat(Maps.detected().apply(type)).hasToString("{m: {*: {*: Bool^1}^2}^2}^2 + {m: {*: 0}^1, x: Num^1}^1");
    }

    @Test
    void overridesWinInBothDirections() {
        CountingType type = infer(KIND, "{\"a\":[{\"en\":\"\",\"fr\":\"\"}],\"b\":{\"404\":1}}")
                .type();
        assertThat(Maps.detected().map("/a/*").record("/b").apply(type))
                .hasToString("{a: [{*: Str^2}^1]^1, b: {404: Num^1}^1}^1");
        assertThatThrownBy(() -> Maps.detected().map("/a").apply(type))
                .hasMessageStartingWith("There is no object at /a.");
    }

    @Test
    void keysThatWereGivenUpMakeNoRecord() {
        CountingType type =
                infer(KIND.limit(5), object(0, 30, i -> "\"k" + i + "\":1")).type();
        assertThatThrownBy(() -> Maps.detected().record("/").apply(type)).hasMessageContaining("too many to keep");
    }
}
