package dev.coax.infer.view;

import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import java.util.List;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A view's schema under a third party's validator, which asserts formats. */
final class Validator {
    static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12,
            registry -> registry.schemaRegistryConfig(
                    SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build()));

    private final JsonNode text;
    private final com.networknt.schema.Schema schema;

    Validator(View view) {
        text = JSON.readTree(Samples.text(view::writeSchema));
        schema = REGISTRY.getSchema(text);
    }

    /** The item may be written with single quotes. */
    List<?> errors(String item) {
        return errors(JSON.readTree(item.replace('\'', '"')));
    }

    List<?> errors(JsonNode item) {
        return schema.validate(item);
    }

    /** The schema's own errors, under the meta-schema in the validator's jar. */
    List<?> errorsOfSchema() {
        return REGISTRY.getSchema(SchemaLocation.of(SpecificationVersion.DRAFT_2020_12.getDialectId()))
                .validate(text);
    }
}
