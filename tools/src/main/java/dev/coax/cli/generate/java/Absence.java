package dev.coax.cli.generate.java;

import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Shape;
import java.util.Optional;

/**
 * The annotations that keep an absent key apart from a null. They are written beside the messages, so that Jackson reads
 * those without Coax's runtime.
 */
enum Absence {
    NULL_OR_ABSENT(
            "NullOrAbsent",
            "Marks an {@code Optional} that is empty for JSON's null, and is null where the key is absent.",
            "return java.util.Optional.empty();"),
    MAY_BE_ABSENT(
            "MayBeAbsent",
            "Marks a property that is null where its key is absent. It refuses JSON's null, which it could not write back.",
            "return context.reportInputMismatch(this, \"the key may be absent, but not null\");");

    final String annotation;
    private final String doc;
    private final String onNull;

    Absence(String annotation, String doc, String onNull) {
        this.annotation = annotation;
        this.doc = doc;
        this.onNull = onNull;
    }

    /** The one that a property needs. A node has a null of its own, and so needs neither. */
    static Optional<Absence> of(Property property) {
        return !property.mayBeAbsent() || property.shape() == Shape.Scalar.ANY
                ? Optional.empty()
                : Optional.of(property.mayBeNull() ? NULL_OR_ABSENT : MAY_BE_ABSENT);
    }

    SourceFile source(JavaTypes types) {
        var text = """

                import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
                import com.fasterxml.jackson.annotation.JsonInclude;
                import java.lang.annotation.ElementType;
                import java.lang.annotation.Retention;
                import java.lang.annotation.RetentionPolicy;
                import java.lang.annotation.Target;
                import org.jspecify.annotations.Nullable;
                import tools.jackson.core.JsonParser;
                import tools.jackson.databind.BeanProperty;
                import tools.jackson.databind.DeserializationContext;
                import tools.jackson.databind.ValueDeserializer;
                import tools.jackson.databind.annotation.JsonDeserialize;

                /** %2$s */
                @Retention(RetentionPolicy.RUNTIME)
                @Target({ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER})
                @JacksonAnnotationsInside
                @JsonInclude(JsonInclude.Include.NON_NULL)
                @JsonDeserialize(using = %1$s.Reader.class)
                public @interface %1$s {
                    /** Jackson's own cannot tell the two apart. */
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
                            %3$s
                        }

                        @Override
                        public @Nullable Object getAbsentValue(DeserializationContext context) {
                            return null;
                        }
                    }
                }
                """.formatted(annotation, doc, onNull);
        return new SourceFile(types.named(annotation), "package " + types.javaPackage() + ";\n" + text);
    }
}
