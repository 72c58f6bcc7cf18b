package dev.coax.cli.generate.java;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Shape;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The Java types of shapes and properties, where the messages are in this package. */
public record JavaTypes(String javaPackage) {
    /** The JVM allows 255, of which reflection and method handles take some. */
    private static final int MAX_SLOTS = 250;

    private static final AnnotationSpec NULLABLE =
            AnnotationSpec.builder(Nullable.class).build();

    /** The class of a message. */
    public ClassName named(String message) {
        return ClassName.get(javaPackage, message);
    }

    /** The type that a property is declared with. An id is never primitive, since a new message has none. */
    public TypeName of(Property property) {
        var type = of(property.shape());
        if (hasThreeStates(property)) {
            return nullable(ParameterizedTypeName.get(ClassName.get(Optional.class), type));
        }
        if (property.mayBeAbsent() || takesNull(property.shape(), property.mayBeNull())) {
            return nullable(type);
        }
        return type.isBoxedPrimitive() && !property.isId() ? type.unbox() : type;
    }

    /** The type of a value that is there, which is never primitive. */
    public TypeName of(Shape shape) {
        return switch (shape) {
            case Shape.Scalar scalar -> TypeName.get(classOf(scalar));
            case Shape.Ref(var message) -> named(message);
            case Shape.ListOf(var element, var mayHoldNull) ->
                ParameterizedTypeName.get(ClassName.get(List.class), held(element, mayHoldNull));
            case Shape.MapOf(var value, var mayHoldNull) ->
                ParameterizedTypeName.get(
                        ClassName.get(Map.class), ClassName.get(String.class), held(value, mayHoldNull));
        };
    }

    /** Whether a constructor can take all these. */
    public boolean fitsRecord(List<Property> properties) {
        // JavaPoet prints types to compare them, which only a wide message needs.
        return 2 * properties.size() < MAX_SLOTS
                || properties.stream()
                                .map(this::of)
                                .mapToInt(type -> type.equals(TypeName.LONG) || type.equals(TypeName.DOUBLE) ? 2 : 1)
                                .sum()
                        < MAX_SLOTS;
    }

    /** Whether null and absence need an {@code Optional} to keep them apart. */
    static boolean hasThreeStates(Property property) {
        return property.mayBeAbsent() && takesNull(property.shape(), property.mayBeNull());
    }

    private TypeName held(Shape shape, boolean mayBeNull) {
        return takesNull(shape, mayBeNull) ? nullable(of(shape)) : of(shape);
    }

    /** A node has a null of its own. */
    private static boolean takesNull(Shape shape, boolean mayBeNull) {
        return mayBeNull && shape != Shape.Scalar.ANY;
    }

    /** The same type, marked as {@code @Nullable}. */
    static TypeName nullable(TypeName type) {
        return type.annotated(NULLABLE);
    }

    private static Class<?> classOf(Shape.Scalar scalar) {
        return switch (scalar) {
            case BOOLEAN -> Boolean.class;
            case INT -> Integer.class;
            case LONG -> Long.class;
            case BIG_INTEGER -> BigInteger.class;
            case DOUBLE -> Double.class;
            case DECIMAL -> BigDecimal.class;
            case STRING -> String.class;
            case BYTES -> byte[].class;
            case DATE -> LocalDate.class;
            case TIME -> LocalTime.class;
            case LOCAL_DATE_TIME -> LocalDateTime.class;
            case OFFSET_DATE_TIME -> OffsetDateTime.class;
            case INSTANT -> Instant.class;
            case UUID -> UUID.class;
            case URI -> URI.class;
            case ANY -> JsonNode.class;
        };
    }
}
