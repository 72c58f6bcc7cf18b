package dev.coax.cli.generate.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import dev.coax.cli.Run;
import dev.coax.cli.generate.Compiled;
import dev.coax.cli.generate.samples.RoundTrip;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

class RandomSchemasTest {
    private static final int TRIES = 60;
    private static final SchemaRegistry VALIDATORS = SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12,
            registry -> registry.schemaRegistryConfig(
                    SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build()));

    @Test
    void whatAValidatorAcceptsIsWrittenBackEqual(@TempDir Path out) {
        check(out, 0, 2);
    }

    /** Tries each of these seeds, in one compilation. */
    static void check(Path out, int from, int to) {
        var instances = new LinkedHashMap<String, List<JsonNode>>();
        for (int seed = from; seed < to; seed++) {
            var random = new Random(seed * 7919L);
            var document = new RandomSchema(random).document();
            var file = new Outline(out).file(seed + ".json", document.toString());
            var run = Run.coax("generate", "--out", out, "--package", "seed" + seed, "--name", "Root", file);
            assertThat(run.exit()).as("seed %d: %s", seed, run.err()).isZero();
            instances.put("seed" + seed + ".Root", valid(document, new RandomValues(random, document)));
        }
        var compiled = Compiled.of(out);
        assertAll(instances.entrySet().stream()
                .map(it -> () -> assertDoesNotThrow(
                        () -> RoundTrip.check(compiled.type(it.getKey()), it.getValue()), it.getKey())));
    }

    private static List<JsonNode> valid(JsonNode document, RandomValues values) {
        var validator = VALIDATORS.getSchema(document);
        var tried = new ArrayList<JsonNode>();
        document.path("properties").forEachEntry((key, schema) -> {
            for (int i = 0; i < TRIES; i++) {
                tried.add(JsonNodeFactory.instance.objectNode().set(key, values.near(schema, 4)));
            }
        });
        return tried.stream()
                .distinct()
                .filter(instance -> validator.validate(instance).isEmpty())
                .toList();
    }
}
