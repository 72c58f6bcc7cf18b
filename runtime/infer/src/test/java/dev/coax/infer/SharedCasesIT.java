package dev.coax.infer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The reference cases of counting types, from the shared data. */
class SharedCasesIT {
    @Test
    void everyCaseHasItsType() {
        JsonNode cases = JsonMapper.shared().readTree(Path.of("../../../shared/data/counting-cases.json"));
        assertThat(cases.size()).isPositive();
        for (JsonNode example : cases) {
            List<String> items = new ArrayList<>();
            example.get("input")
                    .forEach(part -> items.addAll(Collections.nCopies(
                            part.get("times").asInt(), part.get("value").toString())));
            assertThat(Samples.infer(Samples.KIND, items))
                    .hasToString(example.get("kind").asString());
            assertThat(Samples.infer(Samples.LABEL, items))
                    .hasToString(example.get("label").asString());
        }
    }
}
