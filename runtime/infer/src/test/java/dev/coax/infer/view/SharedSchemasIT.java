package dev.coax.infer.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.infer.Inference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The schemas of real data. */
class SharedSchemasIT {
    @ParameterizedTest
    @CsvSource({"github-webhooks,", "tate/artworks.jsonl,", "stripe/fixtures3.json,", "stripe/fixtures3.json,/resources"
    })
    void admitEveryItemAndNoneThatIsSpoiled(String name, String within) {
        List<Path> data = List.of(Path.of("../../../shared/data", name));
        List<JsonNode> items = new ArrayList<>();
        for (Path file : Inference.filesIn(data)) {
            try (var values = Validator.JSON.readerFor(JsonNode.class).<JsonNode>readValues(file)) {
                values.forEachRemaining(value -> items.addAll(
                        within == null ? List.of(value) : value.at(within).values()));
            }
        }
        assertThat(items).isNotEmpty();

        for (Inference by :
                List.of(Samples.BY_KIND, Samples.BY_LABEL, Samples.BY_LENGTH, Samples.BY_LABEL.limit(300))) {
            var summary = (within == null ? by : by.at(within + "/*")).of(data);
            Validator schema = new Validator(View.of(summary));

            assertThat(summary.items()).isEqualTo(items.size());
            assertThat(schema.errorsOfSchema()).isEmpty();
            for (JsonNode item : items) {
                assertThat(schema.errors(item)).isEmpty();
                ObjectNode spoiled = (ObjectNode) item.deepCopy();
                spoiled.putArray(item.propertyNames().iterator().next())
                        .addArray()
                        .addArray()
                        .add(true);
                assertThat(schema.errors(spoiled)).isNotEmpty();
            }
        }
    }
}
