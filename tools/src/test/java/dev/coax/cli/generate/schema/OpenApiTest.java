package dev.coax.cli.generate.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenApiTest {
    private static final String SHOP = """
            openapi: 3.0.3
            paths:
              /pets/{id}:
                put:
                  operationId: renamePet
                  requestBody:
                    content:
                      application/json: {schema: {required: [name], properties: {name: {type: string}}}}
                      text/csv: {schema: {properties: {cell: {type: string}}}}
                  responses:
                    200: {content: {application/json: {schema: {$ref: "#/components/schemas/Pet"}}}}
                    404: {$ref: "#/components/responses/NotFound"}
                get:
                  responses:
                    200: {content: {application/hal+json: {schema: {properties: {n: {type: integer}}}}}}
            components:
              responses:
                NotFound: {content: {application/json: {schema: {properties: {reason: {type: string}}}}}}
              schemas:
                Pet:
                  required: [id, owner]
                  properties:
                    id: {type: integer, readOnly: true}
                    owner: {nullable: true, allOf: [{$ref: "#/components/schemas/Owner"}]}
                Owner: {properties: {name: {type: string, nullable: true}}}
            """;

    private Outline outline;

    @BeforeEach
    void inAFolder(@TempDir Path folder) {
        outline = new Outline(folder);
    }

    @Test
    void schemasAndInlineBodiesBecomeMessages() {
        assertThat(outline.of(SHOP))
                .containsExactly(
                        "Pet(@id? long, owner Owner|null)",
                        "Owner(name? string|null)",
                        "NotFound(reason? string)",
                        "GetPetsIdResponse(n? long)",
                        "RenamePetRequest(name string)");
    }

    @Test
    void onlyWhatIsChosenIsReadAndWritten() {
        var broken = SHOP + "    Broken: {$ref: '#/nowhere'}";

        assertThat(outline.of(broken, "Pet"))
                .map(line -> line.split("\\(", -1)[0])
                .containsExactly("Pet", "Owner");
        assertThat(outline.of(broken, "get /pets/{id}")).containsExactly("GetPetsIdResponse(n? long)");
        assertThatThrownBy(() -> outline.of(SHOP, "pet"))
                .hasMessage(
                        "The document has no schema or operation named \"pet\". It has: Pet, renamePet, get /pets/{id}");
    }

    @Test
    void swagger2CannotRuleOutNull() {
        assertThat(outline.of("""
                swagger: 2.0
                paths:
                  /teams:
                    post:
                      operationId: add
                      parameters: [{in: query, name: q}, {in: body, schema: {properties: {n: {type: integer}}}}]
                definitions:
                  Team:
                    required: [name, teams, note]
                    properties:
                      id: {type: integer}
                      name: {type: string}
                      note: {type: string, x-nullable: true}
                      teams: {type: array, items: {$ref: "#/definitions/Team"}}
                      size: {type: integer, x-nullable: false}
                """))
                .containsExactly(
                        "Team(@id? long, name string, note string|null, teams [Team|null]|null, size? long)",
                        "AddRequest(n? long|null)");
    }

    @Test
    void aDiscriminatorUsesItsMappingOrElseTheNamesOfSchemas() {
        assertThat(outline.of("""
                openapi: 3.1.0
                components:
                  schemas:
                    Pet:
                      oneOf: [$ref: "#/components/schemas/Cat", $ref: "#/components/schemas/Dog"]
                      discriminator: {propertyName: type, mapping: {dog: "#/components/schemas/Dog", pup: Dog}}
                    Cat: {properties: {lives: {type: integer}}}
                    Dog: {properties: {type: {type: string}}}
                """))
                .containsExactly(
                        "Pet by type: Cat[Cat] | Dog[dog, pup]", "Cat(lives? long, type? string)", "Dog(type? string)");
    }

    @Test
    void aDiscriminatorThatIsANumberMakesNoFamily() {
        assertThat(outline.of("""
                openapi: 3.1.0
                components:
                  schemas:
                    Event:
                      oneOf: [$ref: "#/components/schemas/Old", $ref: "#/components/schemas/New"]
                      discriminator: {propertyName: v, mapping: {1: Old, 2: New}}
                    Old: {required: [v], properties: {v: {type: integer}}}
                    New: {required: [v], properties: {v: {type: integer}}}
                """)).containsExactly("Event(v long)", "Old(v long)", "New(v long)");
    }

    @Test
    void aBaseWithADiscriminatorIsTheFamilyOfThoseThatExtendIt() {
        assertThat(outline.of("""
                swagger: "2.0"
                definitions:
                  Dog: {allOf: [$ref: "#/definitions/Pet"]}
                  Pet: {discriminator: type, required: [type], properties: {type: {type: string}}}
                  Puppy: {allOf: [$ref: "#/definitions/Dog", {required: [age], properties: {age: {type: integer}}}]}
                """))
                .containsExactly(
                        "Pet by type: Dog[Dog] | Puppy[Puppy] | PetBase[Pet]",
                        "Dog(type string)",
                        "Puppy(type string, age long)",
                        "PetBase(type string)");
    }

    @Test
    void aBaseAlsoHasTheVariantsThatOnlyItsMappingNames() {
        outline.file(
                "cat.yaml", "allOf: [$ref: 'root.yaml#/components/schemas/Pet', properties: {lives: {type: integer}}]");

        assertThat(outline.of("""
                openapi: 3.0.0
                components:
                  schemas:
                    Pet:
                      required: [type]
                      properties: {type: {type: string}}
                      discriminator: {propertyName: type, mapping: {cat: ./cat.yaml, pet: Pet}}
                """))
                .containsExactly(
                        "Pet by type: Cat[cat] | PetBase[pet]",
                        "Cat(type string, lives? long)",
                        "PetBase(type string)");
    }

    @Test
    void aVariantMayExtendTheSchemaThatListsIt() {
        assertThat(outline.of("""
                openapi: 3.0.0
                components:
                  schemas:
                    Cat: {allOf: [$ref: "#/components/schemas/Pet", properties: {friend: {$ref: "#/components/schemas/Pet"}}]}
                    Dog: {allOf: [$ref: "#/components/schemas/Pet"]}
                    Pet:
                      required: [type]
                      properties: {type: {type: string}}
                      oneOf: [$ref: "#/components/schemas/Cat", $ref: "#/components/schemas/Dog"]
                      discriminator: {propertyName: type}
                """))
                .containsExactly(
                        "Pet by type: Cat[Cat] | Dog[Dog]", "Cat(type string, friend? Pet)", "Dog(type string)");
    }

    @Test
    void pathsAndSchemasMayBeInOtherFiles() {
        outline.file("paths/pets.yaml", """
                get: {responses: {200: {content: {application/json: {schema: {$ref: "../models.yaml#/Page"}}}}}}""");
        outline.file("models.yaml", """
                Page: {properties: {pets: {items: {$ref: pet_v2.yaml}}}}""");
        outline.file("pet_v2.yaml", "properties: {name: {type: string}}");

        assertThat(outline.of("""
                openapi: 3.0.0
                paths: {/pets: {$ref: paths/pets.yaml}}
                components: {schemas: {Pet: {$ref: pet_v2.yaml}}}
                """)).containsExactly("Pet(name? string)", "Page(pets? [Pet])");
    }
}
