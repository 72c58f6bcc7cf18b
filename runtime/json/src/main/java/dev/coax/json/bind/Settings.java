package dev.coax.json.bind;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import dev.coax.json.spi.Syntax;
import java.util.function.Consumer;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.cfg.DateTimeFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;

/** What a mapper is made from: the limits, and the user's changes to our settings. */
public record Settings(int maxDepth, int maxLength, Consumer<JsonMapper.Builder> changes) {
    public static final Settings DEFAULT = new Settings(Syntax.MAX_DEPTH, Syntax.MAX_LENGTH, _ -> {});

    JsonMapper mapper(Strictness strictness) {
        JsonMapper.Builder builder = JsonMapper.builder(
                        Syntax.factory(maxDepth, maxLength).build())
                .addModule(strictness.module())
                .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .disable(DateTimeFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
                .defaultLeniency(false)
                // Jackson would pass in silence over properties that a converter in the same package sees.
                .changeDefaultVisibility(visible -> visible.withFieldVisibility(Visibility.NON_PRIVATE)
                        .withGetterVisibility(Visibility.NON_PRIVATE)
                        .withIsGetterVisibility(Visibility.NON_PRIVATE))
                .enable(MapperFeature.ALLOW_FINAL_FIELDS_AS_MUTATORS)
                .enable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .withCoercionConfigDefaults(
                        all -> all.setCoercion(CoercionInputShape.EmptyString, CoercionAction.Fail));
        changes.accept(builder);
        // The layout of messages, and the streams, are ours to look after.
        return builder.disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE, SerializationFeature.INDENT_OUTPUT)
                .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.AUTO_CLOSE_CONTENT)
                .build();
    }
}
