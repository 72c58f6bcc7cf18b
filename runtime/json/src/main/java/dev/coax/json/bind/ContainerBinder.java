package dev.coax.json.bind;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import com.fasterxml.jackson.annotation.Nulls;
import dev.coax.runtime.Problem;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.std.ContainerDeserializerBase;
import tools.jackson.databind.deser.std.DelegatingDeserializer;
import tools.jackson.databind.jsontype.TypeDeserializer;

/** Reads lists and primitive arrays element by element, and checks that any other collection or map loses nothing. */
final class ContainerBinder extends DelegatingDeserializer {
    private static final List<Class<?>> LISTS = List.of(ArrayList.class, List.class, Collection.class);

    final JavaType type;

    /** What reads each element, if we read them ourselves. */
    final @Nullable ValueDeserializer<?> elements;

    private final boolean skipsNulls;
    private final boolean mayShrink;

    ContainerBinder(JavaType type, ValueDeserializer<?> jacksons) {
        this(type, jacksons, null, false, false);
    }

    private ContainerBinder(
            JavaType type,
            ValueDeserializer<?> jacksons,
            @Nullable ValueDeserializer<?> elements,
            boolean skipsNulls,
            boolean mayShrink) {
        super(jacksons);
        this.type = type;
        this.elements = elements;
        this.skipsNulls = skipsNulls;
        this.mayShrink = mayShrink;
    }

    @Override
    protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> jacksons) {
        return new ContainerBinder(type, jacksons, elements, skipsNulls, mayShrink);
    }

    @Override
    public ValueDeserializer<?> createContextual(DeserializationContext context, @Nullable BeanProperty property) {
        ValueDeserializer<?> jacksons = context.handleSecondaryContextualization(_delegatee, property, type);
        JavaType element = type.getContentType();
        ValueDeserializer<?> content = type.isArrayType()
                ? context.findContextualValueDeserializer(element, null)
                : jacksons instanceof ContainerDeserializerBase<?> container
                        ? container.getContentDeserializer()
                        : null;
        Nulls nulls = findContentNullStyle(context, property);
        // A forward reference joins its collection only once its object has been read.
        boolean late = content != null && content.getObjectIdReader(context) != null;
        boolean plain = type.isArrayType()
                || (LISTS.contains(type.getRawClass())
                        && !late
                        && (nulls == null || nulls == Nulls.SET || nulls == Nulls.DEFAULT)
                        && element.getTypeHandler() == null
                        && context.findTypeDeserializer(element) == null);
        boolean filtered = property != null
                && type.isMapLikeType()
                && (property.getAnnotation(JsonIgnoreProperties.class) != null
                        || property.getAnnotation(JsonIncludeProperties.class) != null);
        return new ContainerBinder(type, jacksons, plain ? content : null, nulls == Nulls.SKIP, late || filtered);
    }

    @Override
    public @Nullable Object deserialize(JsonParser parser, DeserializationContext context) {
        JsonToken token = parser.currentToken();
        if (elements != null && token == JsonToken.START_ARRAY) {
            return finish(readElements(elements, parser, context));
        }
        if (token.isScalarValue() || token.isStructEnd()) {
            return _delegatee.deserialize(parser, context);
        }
        TokenStreamLocation start = parser.currentTokenLocation();
        Watched watched = Watched.of(parser);
        Watched.Contents contents = watched.contents();
        int before = contents.values;
        Object result = _delegatee.deserialize(watched, context);
        int given = contents.values - before - (skipsNulls ? contents.nulls : 0);
        if (!mayShrink && result instanceof Map<?, ?> map && map.size() < given) {
            throw Faults.at(start, new Problem("", null, "Two keys are read as the same key"));
        }
        if (!mayShrink && token == JsonToken.START_ARRAY && result instanceof Collection<?> set && set.size() < given) {
            throw Faults.at(start, new Problem("", null, "Two elements are equal, and a set would keep only one"));
        }
        return result;
    }

    @Override
    public Object deserialize(JsonParser parser, DeserializationContext context, Object into) {
        return super.deserialize(Watched.ifNested(parser), context, into);
    }

    @Override
    public Object deserializeWithType(JsonParser parser, DeserializationContext context, TypeDeserializer types) {
        return super.deserializeWithType(Watched.ifNested(parser), context, types);
    }

    /** The list itself, or its array. */
    Object finish(List<@Nullable Object> read) {
        if (!type.isArrayType()) {
            return read;
        }
        Object array = Array.newInstance(type.getContentType().getRawClass(), read.size());
        for (int i = 0; i < read.size(); i++) {
            Array.set(array, i, Objects.requireNonNull(read.get(i)));
        }
        return array;
    }

    private static List<@Nullable Object> readElements(
            ValueDeserializer<?> elements, JsonParser parser, DeserializationContext context) {
        List<@Nullable Object> read = new ArrayList<>();
        boolean trusted = Watched.checksItself(elements);
        int depth = parser.streamReadContext().getNestingDepth();
        Faults faults = null;
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            Object element = null;
            try {
                element = token == JsonToken.VALUE_NULL
                        ? elements.getNullValue(context)
                        : elements.deserialize(trusted ? parser : Watched.ifNested(parser), context);
            } catch (RuntimeException e) {
                faults = Faults.join(faults, Faults.of(e, parser).under("[" + read.size() + ']'))
                        .resume(parser, depth);
            }
            read.add(element);
        }
        if (faults != null) {
            throw faults;
        }
        return read;
    }
}
