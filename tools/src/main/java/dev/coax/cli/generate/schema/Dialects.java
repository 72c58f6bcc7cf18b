package dev.coax.cli.generate.schema;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaContext;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecificationVersion;
import com.networknt.schema.dialect.Dialect;
import com.networknt.schema.dialect.DialectId;
import com.networknt.schema.keyword.AnnotationKeyword;
import com.networknt.schema.keyword.KeywordValidator;
import dev.coax.cli.io.Failure;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * The drafts, as far as they differ in how a {@code $ref} resolves. They assert nothing, so no pattern of a document is
 * compiled, and no meta-schema that it names is loaded.
 */
final class Dialects {
    /** As draft 6, since here {@code additionalProperties: false} is parsed as a schema, which draft 4 would refuse. */
    private static final Dialect DRAFT_4 = dialect(SpecificationVersion.DRAFT_6, "id");

    private static final Dialect DRAFT_7 = dialect(SpecificationVersion.DRAFT_7, "$id");
    private static final Dialect CURRENT = dialect(SpecificationVersion.DRAFT_2020_12, "$id");
    private static final Pattern META_SCHEMA = Pattern.compile("https?://json-schema\\.org/(draft|schema).*");

    private Dialects() {}

    /** The dialect that a {@code $schema} names. One that is not known counts as the newest. */
    static Dialect named(String id) {
        return id.matches(".*/draft-0[34]/.*") ? DRAFT_4 : id.matches(".*/draft-0[67]/.*") ? DRAFT_7 : CURRENT;
    }

    /** The id of the dialect of a document's schemas, where they name none. */
    static String of(JsonNode document, String name) {
        if (!isApi(document)) {
            return document.path("$schema").asString(DialectId.DRAFT_2020_12);
        }
        var version =
                document.path(document.has("swagger") ? "swagger" : "openapi").asString("");
        if (!version.matches("[23](\\..*)?")) {
            throw new Failure(name + ": version \"" + version + "\" is neither Swagger 2.0 nor OpenAPI 3");
        }
        return version.matches("2.*|3|3\\.0.*") ? DialectId.DRAFT_7 : DialectId.DRAFT_2020_12;
    }

    static boolean isMetaSchema(String address) {
        return META_SCHEMA.matcher(address).matches();
    }

    static boolean isApi(JsonNode document) {
        return document.has("swagger") || document.has("openapi");
    }

    /** Before 2019-09, the keywords beside a {@code $ref} do not count, and there is no {@code unevaluatedProperties}. */
    static boolean isOld(Schema schema) {
        return schema.getSchemaContext().getDialect().getSpecificationVersion() != SpecificationVersion.DRAFT_2020_12;
    }

    private static Dialect dialect(SpecificationVersion version, String idKeyword) {
        var maps = Stream.of("$defs", "definitions", "properties", "patternProperties", "dependentSchemas")
                .map(keyword -> new Subschemas(keyword, true));
        var others = Stream.of(
                        "allOf",
                        "anyOf",
                        "oneOf",
                        "items",
                        "prefixItems",
                        "additionalItems",
                        "additionalProperties",
                        "if",
                        "then",
                        "else",
                        "not",
                        "contains",
                        "propertyNames",
                        "unevaluatedItems",
                        "unevaluatedProperties")
                .map(keyword -> new Subschemas(keyword, false));
        return Dialect.builder(version.getDialectId())
                .specificationVersion(version)
                .idKeyword(idKeyword)
                .keywords(Stream.concat(maps, others).toList())
                .keyword(new AnnotationKeyword("$anchor"))
                .keyword(new AnnotationKeyword("$dynamicAnchor"))
                .unknownKeywordFactory((keyword, _) -> new AnnotationKeyword(keyword))
                .build();
    }

    /** Parses the schemas under a keyword, which makes their ids and anchors known. */
    private static final class Subschemas extends AnnotationKeyword {
        private final boolean isMap;

        Subschemas(String keyword, boolean isMap) {
            super(keyword);
            this.isMap = isMap;
        }

        @Override
        public KeywordValidator newValidator(SchemaLocation at, JsonNode value, Schema parent, SchemaContext context) {
            if (isMap) {
                value.forEachEntry((key, schema) -> parse(at.append(key), schema, parent));
            } else if (value.isArray()) {
                for (int i = 0; i < value.size(); i++) {
                    parse(at.append(i), value.get(i), parent);
                }
            } else {
                parse(at, value, parent);
            }
            return super.newValidator(at, value, parent, context);
        }

        /** What is no schema is left for {@link Grammar} to report, if it is used. */
        private static void parse(SchemaLocation at, JsonNode value, Schema parent) {
            if (value.isObject()) {
                parent.getSchemaContext().newSchema(at, value, parent);
            }
        }
    }
}
