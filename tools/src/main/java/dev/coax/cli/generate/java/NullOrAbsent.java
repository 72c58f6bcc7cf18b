package dev.coax.cli.generate.java;

/** An annotation that is written beside the messages, so that Jackson reads them without Coax's runtime. */
final class NullOrAbsent {
    static final String NAME = "NullOrAbsent";

    private static final String TEXT = """

            import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
            import com.fasterxml.jackson.annotation.JsonInclude;
            import java.lang.annotation.ElementType;
            import java.lang.annotation.Retention;
            import java.lang.annotation.RetentionPolicy;
            import java.lang.annotation.Target;
            import java.util.Optional;
            import org.jspecify.annotations.Nullable;
            import tools.jackson.core.JsonParser;
            import tools.jackson.databind.BeanProperty;
            import tools.jackson.databind.DeserializationContext;
            import tools.jackson.databind.ValueDeserializer;
            import tools.jackson.databind.annotation.JsonDeserialize;

            /** Marks an {@code Optional} that is empty for JSON's null, and is null where the key is absent. */
            @Retention(RetentionPolicy.RUNTIME)
            @Target({ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER})
            @JacksonAnnotationsInside
            @JsonInclude(JsonInclude.Include.NON_NULL)
            @JsonDeserialize(using = NullOrAbsent.Reader.class)
            public @interface NullOrAbsent {
                /** Jackson's own would read both as empty. */
                final class Reader extends ValueDeserializer<Object> {
                    private BeanProperty property;
                    private volatile ValueDeserializer<?> values;

                    @Override
                    public ValueDeserializer<?> createContextual(DeserializationContext context, BeanProperty property) {
                        var reader = new Reader();
                        reader.property = property;
                        return reader;
                    }

                    @Override
                    public Object deserialize(JsonParser parser, DeserializationContext context) {
                        if (values == null) {
                            // Not sooner, since a type may hold itself.
                            values = context.findContextualValueDeserializer(property.getType(), property);
                        }
                        return values.deserialize(parser, context);
                    }

                    @Override
                    public Object getNullValue(DeserializationContext context) {
                        return Optional.empty();
                    }

                    @Override
                    public @Nullable Object getAbsentValue(DeserializationContext context) {
                        return null;
                    }
                }
            }
            """;

    private NullOrAbsent() {}

    static SourceFile source(JavaTypes types) {
        return new SourceFile(types.named(NAME), "package " + types.javaPackage() + ";\n" + TEXT);
    }
}
