package dev.coax.cli.generate.ontology;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.cli.Run;
import dev.coax.cli.generate.Compiled;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JsonOntologyTest {
    private static final String SCHEMA = """
            {"$schema": "https://json-schema.org/draft/2020-12/schema", "type": "object", "required": ["id", "pay"],
             "properties": {
               "id": {"type": "integer"},
               "note": {"type": ["string", "null"], "description": "*/ \\\\u000a"},
               "state": {"enum": ["open", "+1"]},
               "parts": {"type": "array", "items": {"$ref": "#"}},
               "pay": {"oneOf": [{"$ref": "#/$defs/Card"}, {"$ref": "#/$defs/Cash"}]}},
             "$defs": {
               "Card": {"type": "object", "required": ["type"],
                 "properties": {"type": {"const": "card"}, "class": {"type": "string"}}},
               "Cash": {"type": "object", "required": ["type"], "properties": {"type": {"const": "cash"}}}}}
            """;

    @Test
    void keepsAnIdThatTheSameDocumentHoldsAsAValue(@TempDir Path folder) {
        String dump = "{'artists': [{'id': 1, 'name': 'A'}], 'albums': [{'id': 7, 'artist_id': 1}]}";

        Run run = Run.piping(dump.replace('\'', '"'), "generate", "--out", folder, "--ontology", "--name", "Dump");

        assertThat(run.out()).contains("DumpJson.class");
        assertThat(folder.resolve("messages/ontology/Artist.java")).content().contains("long id,");
        assertThat(folder.resolve("messages/ontology/Album.java"))
                .content()
                .contains("long artistId,")
                .doesNotContain("long id,");
    }

    @Test
    void losesNothingButIds(@TempDir Path folder) throws IOException, ReflectiveOperationException {
        Path schema = Files.writeString(folder.resolve("order.json"), SCHEMA);

        Run run = Run.coax("generate", "--out", folder, "--package", "shop", "--ontology", "--name", "Order", schema);

        assertThat(run.exit()).as(run.err()).isZero();
        var items = Stream.of(
                        "{'id': 1, 'note': null, 'state': '+1', 'pay': {'type': 'card', 'class': 'gold', 'new': [1]}}",
                        "{'id': 2, 'pay': {'type': 'cash'}, 'parts': [{'id': 3, 'note': 'x', 'pay': {'type': 'cash'}}]}")
                .map(item -> item.replace('\'', '"').getBytes(UTF_8))
                .toList();
        Compiled code = Compiled.of(folder);
        assertThat(ThereAndBack.check(code, "shop", "Order", items)).isEqualTo(3);
        assertThat(code.type("shop.ShopConnector").getMethod("orders").getGenericReturnType())
                .hasToString("dev.coax.runtime.IdRepository<shop.ontology.Order>");
        assertThat(folder.resolve("shop/ontology/Order.java")).content().doesNotContain(" id", "@Json", "dev.coax");
    }
}
