package dev.coax.json.bind;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.deser.CreatorProperty;
import tools.jackson.databind.deser.bean.BeanDeserializer;
import tools.jackson.databind.deser.bean.BeanDeserializerBase;
import tools.jackson.databind.deser.bean.BuilderBasedDeserializer;
import tools.jackson.databind.deser.impl.MethodProperty;

/** A copy of Jackson's deserializer for a bean, which shows only its subclasses what features the bean uses. */
final class Inspected extends BeanDeserializer {
    private Inspected(BeanDeserializer original) {
        super(original);
    }

    static @Nullable Inspected of(BeanDeserializerBase bean) {
        return bean.getClass() == BeanDeserializer.class ? new Inspected((BeanDeserializer) bean) : null;
    }

    /** The class of the objects that Jackson's deserializer gives, which for a builder is not the one that it binds. */
    static Class<?> made(BeanDeserializerBase bean) {
        return bean instanceof BuilderBasedDeserializer builder
                ? new BuilderBasedDeserializer(builder) {
                    Class<?> built() {
                        return _targetType.getRawClass();
                    }
                }.built()
                : bean.handledType();
    }

    Set<String> ignoredNames() {
        return _ignorableProps == null ? Set.of() : _ignorableProps;
    }

    /** Whether the members all go to one creator, or all to setters and fields, and nothing else happens. */
    boolean isPlain(Members members, DeserializationContext context) {
        boolean byCreator = _propertyBasedCreator != null;
        Class<?> kind = byCreator ? CreatorProperty.class : MethodProperty.class;
        return _objectIdReader == null
                && _injectables == null
                && _anySetter == null
                && _unwrappedPropertyHandler == null
                && _externalTypeIdHandler == null
                && _delegateDeserializer == null
                && _includableProps == null
                && context.getActiveView() == null
                && members.all.size() <= Long.SIZE
                && (byCreator
                        ? _valueInstantiator.getFromObjectArguments(context.getConfig()).length == members.all.size()
                        : _valueInstantiator.canCreateUsingDefault())
                && members.all.stream()
                        .map(Members.Member::property)
                        .allMatch(property -> property.getClass() == kind && property.getInjectableValueId() == null);
    }

    /** Skips the value of a key that is no member's, or refuses it, as Jackson is told to. */
    void skip(JsonParser parser, DeserializationContext context, String key) {
        handleUnknownVanilla(parser, context, handledType(), key);
    }
}
