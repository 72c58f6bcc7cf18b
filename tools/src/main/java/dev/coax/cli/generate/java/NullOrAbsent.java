package dev.coax.cli.generate.java;

/** The one class that is written beside the messages, so that they need nothing of Coax to be read by Jackson. */
final class NullOrAbsent {
    static final String NAME = "NullOrAbsent";

    private static final String TEXT = """

            import java.util.Optional;
            import org.jspecify.annotations.NullMarked;
            import org.jspecify.annotations.Nullable;
            import tools.jackson.core.JsonParser;
            import tools.jackson.databind.BeanProperty;
            import tools.jackson.databind.DeserializationContext;
            import tools.jackson.databind.JavaType;
            import tools.jackson.databind.ValueDeserializer;

            /** Reads JSON's null as an empty {@code Optional}, and a missing key as null, so that each is written back. */
            @NullMarked
            public final class NullOrAbsent extends ValueDeserializer<Optional<?>> {
                private @Nullable JavaType content;

                @Override
                public ValueDeserializer<?> createContextual(DeserializationContext context, BeanProperty property) {
                    var forProperty = new NullOrAbsent();
                    forProperty.content = property.getType().getContentType();
                    return forProperty;
                }

                @Override
                public Optional<?> deserialize(JsonParser parser, DeserializationContext context) {
                    return Optional.ofNullable(context.readValue(parser, content));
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
            """;

    private NullOrAbsent() {}

    static SourceFile source(JavaTypes types) {
        return new SourceFile(types.named(NAME), "package " + types.javaPackage() + ";\n" + TEXT);
    }
}
