package dev.coax.json.bind;

import dev.coax.runtime.convert.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.deser.std.DelegatingDeserializer;

/** Reads an enum by the names that Jackson gives it, or else by those names ignoring case and separators. */
final class EnumBinder extends DelegatingDeserializer {
    private final Function<Object, String> spelling;
    private volatile @Nullable Table table;

    private record Table(Map<String, List<Object>> byName, Map<String, Object> exact) {}

    /** Reads what the function writes. It is not called until the mapper is complete. */
    EnumBinder(ValueDeserializer<?> jacksons, Function<Object, String> spelling) {
        super(jacksons);
        this.spelling = spelling;
    }

    @Override
    protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> jacksons) {
        return new EnumBinder(jacksons, spelling);
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // The user has asked for it.
    public ValueDeserializer<?> createContextual(DeserializationContext context, @Nullable BeanProperty property) {
        ValueDeserializer<?> jacksons =
                super.createContextual(context, property).getDelegatee();
        boolean byOrdinal =
                findFormatOverrides(context, property, handledType()).getShape().isNumeric()
                        && context.introspectBeanDescription(context.constructType(handledType()))
                                        .findJsonValueAccessor()
                                == null;
        return new EnumBinder(jacksons, byOrdinal ? it -> Integer.toString(((Enum<?>) it).ordinal()) : spelling);
    }

    /** The one constant that is written as this text. */
    @Nullable
    Object exact(String text) {
        return table().exact().get(text);
    }

    @Override
    public @Nullable Object deserialize(JsonParser parser, DeserializationContext context) {
        String text = parser.hasToken(JsonToken.VALUE_STRING) || parser.hasToken(JsonToken.VALUE_NUMBER_INT)
                ? parser.getString()
                : null;
        Object constant = text == null ? null : exact(text);
        if (constant != null) {
            return constant;
        }
        if (!parser.currentToken().isScalarValue()) {
            throw Wording.mismatch(parser, "a name");
        }
        Map<String, List<Object>> byName = table().byName();
        if (text != null && byName.containsKey(text)) {
            throw Faults.at(parser, text, "is the name of several constants");
        }
        if (text == null || !text.isBlank()) {
            try {
                return _delegatee.deserialize(parser, context);
            } catch (DatabindException unknownToJackson) {
                String folded = Names.fold(parser.getString());
                List<Object> alike = byName.entrySet().stream()
                        .filter(entry -> Names.fold(entry.getKey()).equals(folded))
                        .flatMap(entry -> entry.getValue().stream())
                        .toList();
                // A sign is not a separator: -1 is not the code 1.
                if (alike.size() == 1 && folded.chars().anyMatch(Character::isLetter)) {
                    return alike.getFirst();
                }
            }
        }
        throw Faults.at(parser, Wording.value(parser), "is not one of " + String.join(", ", byName.keySet()));
    }

    /** Reads an enum by its {@code @JsonCreator}, which often answers null for a name that it does not know. */
    static final class Created extends DelegatingDeserializer {
        Created(ValueDeserializer<?> jacksons) {
            super(jacksons);
        }

        @Override
        protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> jacksons) {
            return new Created(jacksons);
        }

        @Override
        public @Nullable Object deserialize(JsonParser parser, DeserializationContext context) {
            Object constant = super.deserialize(parser, context);
            if (constant == null && !context.isEnabled(EnumFeature.READ_UNKNOWN_ENUM_VALUES_AS_NULL)) {
                throw Faults.at(
                        parser,
                        Wording.value(parser),
                        "is not a valid " + handledType().getSimpleName());
            }
            return constant;
        }
    }

    private Table table() {
        Table known = table;
        if (known == null) {
            Map<String, List<Object>> byName = new LinkedHashMap<>();
            for (Object constant : handledType().getEnumConstants()) {
                byName.computeIfAbsent(spelling.apply(constant), _ -> new ArrayList<>())
                        .add(constant);
            }
            Map<String, Object> exact = new HashMap<>();
            byName.forEach((name, constants) -> {
                if (constants.size() == 1) {
                    exact.put(name, constants.getFirst());
                }
            });
            known = new Table(byName, exact);
            table = known;
        }
        return known;
    }
}
