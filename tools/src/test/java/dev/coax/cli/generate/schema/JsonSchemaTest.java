package dev.coax.cli.generate.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Property;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonSchemaTest {
    private Outline outline;

    @BeforeEach
    void inAFolder(@TempDir Path folder) {
        outline = new Outline(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            {type: integer}                                                          => long
            {type: integer, format: int32}                                           => int
            {type: integer, format: uint32}                                          => long
            {type: integer, format: uint64}                                          => big_integer
            {type: integer, minimum: 0, exclusiveMaximum: 100}                       => int
            {type: integer, minimum: 0, exclusiveMinimum: true}                      => long
            {type: integer, minimum: 0, maximum: 2147483648, format: int32}          => long
            {type: integer, maximum: 9223372036854775808}                            => big_integer
            {type: integer, examples: [1, 9223372036854775808]}                      => big_integer
            {type: number}                                                           => decimal
            {type: number, format: float}                                            => decimal
            {allOf: [{type: number}, {type: integer}]}                               => long
            {anyOf: [{type: number, format: double}, {type: integer}]}               => decimal
            {type: string, format: date-time}                                        => offset_date_time
            {type: string, format: int64, pattern: "(?<a_b>["}                       => string
            {type: string, anyOf: [{format: date}, {maxLength: 0}]}                  => string
            {type: [string, null], format: uuid}                                     => uuid|null
            {enum: [a, no, null]}                                                    => string|null
            {enum: [1, 2.5]}                                                         => decimal
            {enum: [1, a]}                                                           => any
            {type: [string, integer]}                                                => any
            {allOf: [{type: string}, {type: integer}]}                               => any
            {}                                                                       => any
            {$ref: "http://json-schema.org/draft-07/schema#"}                        => any
            {$ref: "#n", then: {$anchor: n, type: integer}}                          => long
            {type: object}                                                           => {any}
            {additionalProperties: {type: [integer, "null"]}}                        => {long|null}
            {patternProperties: {a: {type: string}}}                                 => {any}
            {patternProperties: {a: {type: string}}, additionalProperties: false}    => {string}
            {type: array}                                                            => [any]
            {type: array, items: false}                                              => [any]
            {prefixItems: [{type: integer}, {type: number}], items: false}           => [decimal]
            {prefixItems: [{type: string}], items: {type: integer}}                  => [any]
            {items: [{type: string}]}                                                => [any]
            {items: [{type: string}], maxItems: 1}                                   => [string]
            {items: {$ref: "#/properties/x"}}                                        => [[any]]
            {oneOf: [{type: object}, {properties: {a: {type: string}}}]}             => {any}
            {oneOf: [{type: string}, {$ref: "#"}]}                                   => any
            {oneOf: [{type: "null"}, {$ref: "#"}]}                                   => Root|null
            """)
    void aSchemaGivesAShapeThatHoldsAllItsValues(String schema, String shape) {
        assertThat(outline.of("{required: [x], properties: {x: " + schema + "}}"))
                .containsExactly("Root(x " + shape + ")");
    }

    @Test
    void nullAndAbsentStayApart() {
        assertThat(outline.of("""
                required: [a, b, unlisted]
                properties: {a: &text {type: string}, b: &maybe {type: [string, "null"]}, c: *text, d: *maybe}
                """))
                .containsExactly("Root(a string, b string|null, c? string, d? string|null, unlisted any)");
    }

    @Test
    void besideOtherKeysOfOneTypeAnUnforeseenNullNeedsAStateOfItsOwn() {
        assertThat(outline.of(
                        "{required: [n], properties: {a: {type: string}}, additionalProperties: {type: integer}}"))
                .containsExactly("Root(a? string|null, n long, ...long)");
    }

    @Test
    void inlineSchemasAreNamedByTheirKeysAndLeaveTheNamesOfOthers() {
        assertThat(outline.of("""
                title: Order
                properties:
                  address: {properties: {street: {type: string}}}
                  lines: {items: {properties: {product_id: {type: string}, tag_ids: {items: {type: string}}}}}
                $defs:
                  Address: {properties: {city: {type: string}}}
                  Product: {properties: {product_id: {type: string}}}
                  Tag: {properties: {id: {type: string}, parent_tag_id: {type: string}}}
                """))
                .containsExactly(
                        "Order(address? OrderAddress, lines? [Line])",
                        "Address(city? string)",
                        "Product(@product_id? string)",
                        "Tag(@id? string, parent_tag_id? string -> Tag)",
                        "OrderAddress(street? string)",
                        "Line(product_id? string -> Product, tag_ids? [string] -> Tag)");
    }

    @Test
    void anInlineObjectThatRepeatsUnderOneKeyHasOneType() {
        assertThat(outline.of("""
                $defs:
                  A: {properties: {user: &user {properties: {home: {properties: {city: {type: string}}}}}}}
                  B: {properties: {users: {items: *user}}}
                  C: {properties: {user: {<<: *user, required: [home]}}}
                """))
                .containsExactly(
                        "A(user? User)",
                        "B(users? [User])",
                        "C(user? CUser)",
                        "User(home? Home)",
                        "CUser(home Home)",
                        "Home(city? string)");
    }

    @Test
    void allOfMergesAndAWrapperMakesNoTypeOfItsOwn() {
        assertThat(outline.of("""
                $defs:
                  Base: {properties: {n: {type: number}}}
                  Alias: {$ref: "#/$defs/Base"}
                  More:
                    allOf:
                      - $ref: "#/$defs/Alias"
                      - required: [n]
                        properties:
                          n: {type: integer}
                          base: {description: Wrapped, allOf: [{$ref: "#/$defs/Alias"}]}
                """)).containsExactly("Base(n? decimal)", "More(n long, base? Base)");
    }

    @Test
    void constantsMakeAFamily() {
        assertThat(outline.of("""
                properties:
                  first: {anyOf: [{$ref: "#/$defs/Shape"}, {type: "null"}]}
                $defs:
                  Shape:
                    oneOf:
                      - $ref: "#/$defs/Circle"
                      - {required: [kind], properties: {kind: {enum: [box, square]}, in: {$ref: "#/$defs/Shape"}}}
                  Circle: {required: [kind], properties: {kind: {const: circle}}}
                """, "root"))
                .containsExactly(
                        "Shape by kind: Circle[circle] | BoxShape[box, square]",
                        "Root(first? Shape|null)",
                        "Circle(kind string)",
                        "BoxShape(kind string, in? Shape)");
    }

    @Test
    void alternativesThatNothingTellsApartShareARecord() {
        assertThat(outline.of("""
                oneOf:
                  - {required: [a, k], properties: {a: {type: string}, k: {const: x}, v: {type: integer}}}
                  - {required: [a, b], properties: {a: {type: integer}, b: {type: boolean}, k: {const: y}, v: {type: number}}}
                """)).containsExactly("Root(a any, k? string, v? decimal, b? any)");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            title: Open                                                => any
            additionalProperties: false                                => long
            additionalProperties: {type: number}                       => decimal
            unevaluatedProperties: false                               => long
            unevaluatedProperties: false, if: {properties: {n: {}}}    => any
            """)
    void aKeyHoldsWhatAnAlternativeThatDoesNotDescribeItAllows(String rest, String shape) {
        assertThat(outline.of(
                        "anyOf: [{properties: {n: {type: integer}, s: {}}}, {properties: {s: {}}, " + rest + "}]"))
                .containsExactly("Root(n? " + shape + ", s? any)");
    }

    @Test
    void keywordsBesideARefCountOnlyInLaterDrafts() {
        var rest = """

                properties: {x: {$ref: "#/definitions/A", properties: {b: {type: string}}}}
                definitions: {A: {properties: {a: {type: string}}}}
                """;

        assertThat(outline.of("$schema: http://json-schema.org/draft-07/schema#" + rest, "root"))
                .containsExactly("Root(x? A)", "A(a? string)");
        assertThat(outline.of("$schema: https://json-schema.org/draft/2019-09/schema" + rest, "root"))
                .containsExactly("Root(x? X)", "X(b? string, a? string)");
    }

    @Test
    void referencesFindAnchorsIdsOddKeysAndFiles() {
        outline.file("sub dir/money.json", """
                {"properties": {"owner": {"$ref": "../root.yaml"}}, "$defs": {"c": {"$anchor": "cents", "type": "integer"}}}""");

        assertThat(outline.of("""
                $id: https://example.com/schemas/root.yaml
                properties:
                  a: {$ref: "#day"}
                  b: {$ref: "urn:flag"}
                  c: {$ref: "#/$defs/+1 a~1b%25"}
                  d: {$ref: "sub%20dir/money.json"}
                  e: {$ref: "sub%20dir/money.json#cents"}
                  f: {$ref: "#/$defs/007"}
                $defs:
                  Day: {$anchor: day, type: string, format: date}
                  Flag: {$id: "urn:flag", type: boolean}
                  +1 a/b%: {type: number}
                  007: {type: string}
                """))
                .containsExactly(
                        "Root(a? date, b? boolean, c? decimal, d? Money, e? long, f? string)", "Money(owner? Root)");
    }

    @Test
    void draft4HasItsOwnIds() {
        assertThat(outline.of("""
                $schema: http://json-schema.org/draft-04/schema#
                id: http://example.com/root.json#
                additionalProperties: false
                properties: {id: {$ref: "#key"}, next: {$ref: "#/properties/id"}}
                definitions: {Key: {id: "#key", type: integer}}
                """)).containsExactly("Root(@id? long, next? long)");
    }

    @Test
    void severalInputsShareTheirTypes() {
        var customer =
                outline.file("customer.json", "{\"properties\": {\"home\": {\"$ref\": \"address.schema.json\"}}}");
        var address = outline.file("address.schema.json", "{\"properties\": {\"city\": {\"type\": \"string\"}}}");

        assertThat(Outline.lines(Outline.model(List.of(customer, address))))
                .containsExactly("Customer(home? Address)", "Address(city? string)");
    }

    @Test
    void aLongChainOfReferencesNeedsNoDeepStack() {
        var chain = IntStream.range(0, 1000)
                .mapToObj(i -> "  T" + i + ": {properties: {next: {$ref: '#/$defs/T" + (i + 1) % 1000 + "'}}}\n")
                .collect(Collectors.joining("", "$defs:\n", ""));

        assertThat(outline.of(chain, "T0")).hasSize(1000).endsWith("T999(next? T0)");
    }

    @Test
    void choicesThatMultiplyPastTheLimitLeaveWhatTheyShare() {
        var choice = "{oneOf: [{properties: {a: {}}}, {properties: {b: {}}}]}, ";

        assertThat(outline.of("{properties: {x: {type: string}}, allOf: [" + choice.repeat(40) + "]}"))
                .containsExactly("Root(x? string)");
    }

    @Test
    void whatNoTypeSaysIsInTheDocs() {
        var root = (Message.Json) outline.model("root.yaml", """
                description: An order.
                properties:
                  state: {<<: {description: Where it is, default: done}, enum: [open, done], default: open}
                  size: {type: integer, minimum: 1, maximum: 9, deprecated: true}
                """).message("Root");

        assertThat(root.doc()).isEqualTo("An order.\n\nFrom root.yaml.");
        assertThat(root.properties())
                .map(Property::doc)
                .containsExactly(
                        "Where it is. Known values: \"open\", \"done\". Default: \"open\".",
                        "Minimum: 1. Maximum: 9. Deprecated.");
    }
}
