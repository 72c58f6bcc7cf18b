package dev.coax.cli.generate.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.cli.Run;
import dev.coax.cli.generate.Compiled;
import dev.coax.cli.generate.samples.RoundTrip;
import dev.coax.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaCommandTest {
    @TempDir
    Path folder;

    private Run generate(String name, String text, String... options) {
        var arguments = new ArrayList<Object>(List.of("generate", "--out", folder));
        arguments.addAll(List.of(options));
        arguments.add(new Outline(folder).file(name, text));
        return Run.coax(arguments.toArray());
    }

    @Test
    void theCodeCompilesAndKeepsEveryValue() {
        var run = generate("zoo.yaml", """
                openapi: 3.1.0
                components:
                  schemas:
                    Zoo:
                      description: '*/ class Evil {} /* \\u002a\\u002f <script> @deprecated'
                      properties:
                        +1: {type: integer, format: uint64}
                        class: {enum: [a, b]}
                        a-b: {type: [number, "null"]}
                        a_b: {type: string, format: date}
                        at: {type: string, format: date-time}
                        pets: {items: {$ref: "#/components/schemas/Pet"}}
                        star: {$ref: "#/components/schemas/Cat"}
                        either: {oneOf: [{type: string}, {$ref: "#/components/schemas/Zoo"}]}
                      additionalProperties: {$ref: "#/components/schemas/Pet"}
                    Pet:
                      required: [kind]
                      properties: {id: {type: [string, "null"]}, kind: {type: string}}
                      discriminator: {propertyName: kind, mapping: {cat: Cat, '"puss"': Cat}}
                    Cat: {allOf: [$ref: "#/components/schemas/Pet", properties: {prey: {$ref: "#/components/schemas/Pet"}}]}
                    String: {allOf: [$ref: "#/components/schemas/Pet"]}
                """);
        var lines = """
                {"a":1,"at":"2024-01-31","v":[1,"x"],"m":{"b":null}}
                {"a":123456789012345678901234567890,"at":"","v":[],"m":{"b":1.50},"e":{}}
                {"a":2,"at":null,"m":{}}""";
        for (var by : new String[] {"kind", "label"}) {
            var schema =
                    Run.piping(lines, "infer", "--by", by, "--format", "schema").out();
            assertThat(generate(by + ".json", schema, "--package", by, "--name", "Item")
                            .err())
                    .isEmpty();
        }
        var code = Compiled.of(folder);

        assertThat(run.err()).isEmpty();
        check(code.type("messages.Zoo"), """
                {}
                {"+1":18446744073709551615,"class":"unlisted","a-b":null,"a_b":"2024-01-31","either":"x"}
                {"star":{"kind":"alone, and so any text"}}
                {"a-b":1.5,"either":{"z":[]},"star":{"kind":"cat","id":null},"other":{"kind":"Pet","more":[null]}}
                {"pets":[{"kind":"\\"puss\\"","id":"1","prey":{"kind":"String"}},{"kind":"cat"}]}""");
        assertThat(again(code.type("messages.Zoo"), "{\"at\":\"2024-01-31T10:15:30.120000+05:30\"}"))
                .isEqualTo("{\"at\":\"2024-01-31T10:15:30.12+05:30\"}");
        var unforeseen = "{\"star\":{\"kind\":\"cat\",\"prey\":null},\"at\":null}";
        assertThat(RoundTrip.EXACT.readTree(again(code.type("messages.Zoo"), unforeseen)))
                .isEqualTo(RoundTrip.EXACT.readTree(unforeseen));
        for (var unheld : List.of("2016-12-31T23:59:60Z", "2024-01-31T10:15:30.1234567891Z")) {
            assertThatThrownBy(() -> again(code.type("messages.Zoo"), "{\"at\":\"" + unheld + "\"}"))
                    .hasMessageContaining("at: \"" + unheld + "\" is not a date");
        }
        check(code.type("kind.Item"), lines);
        check(code.type("label.Item"), lines);
    }

    @Test
    void aDocumentIsKnownByAMarkAnywhereAtItsTop() {
        var sorted = """
                {"definitions": {"A": {"description": "%s", "properties": {"b": {}}}}, "swagger": "2.0"}""".formatted("x".repeat(10_000));

        assertThat(generate("api.json", sorted).out()).contains("To read A:");
        assertThat(generate("b.json", "{\"properties\": {\"c\": {}}, \"type\": \"object\"}")
                        .exit())
                .isZero();
        assertThat(folder.resolve("messages/B.java")).content().contains("JsonNode c,");
        assertThat(Marks.isSchema(new Outline(folder).file("c.json", "{\"spec\": {\"openapi\": \"3.0.0\"}}")))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            a.schema.json => {"properties": {}}                               => true
            a.json        => {"definitions": {}, "$ref": "#/definitions/A"}   => true
            a.json        => {"oneOf": []}                                    => true
            a.json        => {"items": {}, "type": "array"}                   => true
            a.json        => {"items": [], "type": "array"}                   => false
            a.json        => {"type": "Feature", "properties": {}}            => false
            a.json        => {"$schema": "https://example.com/settings.json"} => false
            """)
    void aSchemaNeedNotNameItsDraft(String name, String text, boolean isSchema) {
        assertThat(Marks.isSchema(new Outline(folder).file(name, text))).isEqualTo(isSchema);
    }

    @Test
    void aReferenceMayLeadIntoAFolderThatIsNamed() {
        var common = new Outline(folder).file("common/money.yaml", "properties: {cents: {type: integer}}");
        var order = "properties: {total: {$ref: ../common/money.yaml}}";

        assertThat(generate("api/order.yaml", order).err()).contains("--refs-in");
        assertThat(generate("api/order.yaml", order, "--refs-in", String.valueOf(common.getParent()))
                        .err())
                .isEmpty();
        assertThat(folder.resolve("messages/Money.java")).content().contains("Long cents");
    }

    @Test
    void theNameIsForTheMessageThatTheRootHolds() {
        var run = generate(
                "list.yaml", "{items: {$ref: '#/$defs/x'}, $defs: {x: {properties: {a: {}}}}}", "--name", "PetDTO");

        assertThat(run.out()).contains("Wrote 1 file", "Json.array(PetDTO.class)");
    }

    @Test
    void aBrokenDocumentWritesNothing() {
        var run = generate("a.yaml", "properties: {a: {properties: {b: {$ref: '#/c'}}}}");

        assertThat(run.exit()).isNotZero();
        assertThat(run.err())
                .contains("a.yaml, line 1, /properties/a/properties/b: $ref")
                .hasLineCount(1);
        assertThat(folder.resolve("messages")).doesNotExist();
    }

    private static <T> String again(Class<T> type, String json) {
        var format = Json.document(type);
        return new String(format.write(format.read(json.getBytes(UTF_8))), UTF_8).strip();
    }

    private static void check(Class<?> type, String lines) {
        RoundTrip.check(type, lines.lines().map(RoundTrip.EXACT::readTree).toList());
    }
}
