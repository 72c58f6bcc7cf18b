package dev.coax.xml.binding;

import dev.coax.Sensitive;
import jakarta.xml.bind.JAXBException;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.namespace.QName;
import org.glassfish.jaxb.core.v2.model.core.ID;
import org.glassfish.jaxb.runtime.api.AccessorException;
import org.glassfish.jaxb.runtime.v2.JAXBContextFactory;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimeClassInfo;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimeElement;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimeNonElement;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimePropertyInfo;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimeTypeInfoSet;
import org.glassfish.jaxb.runtime.v2.runtime.JAXBContextImpl;
import org.glassfish.jaxb.runtime.v2.runtime.reflect.Accessor;
import org.jspecify.annotations.Nullable;

/** A JAXB context, and what it knows of its classes. */
final class JaxbModel {
    final JAXBContextImpl context;
    final RuntimeTypeInfoSet types;
    final JaxbChecks checks;
    private final Map<QName, RuntimeNonElement> byName = new HashMap<>();
    private final Map<QName, RuntimeElement> elements = new HashMap<>();
    private final Map<Class<?>, List<RuntimePropertyInfo>> properties = new HashMap<>();

    JaxbModel(List<Class<?>> roots) throws JAXBException {
        this.context =
                (JAXBContextImpl) new JAXBContextFactory().createContext(roots.toArray(Class<?>[]::new), Map.of());
        this.types = context.getRuntimeTypeInfoSet();
        types.enums().values().forEach(type -> byName.put(type.getTypeName(), type));
        for (RuntimeClassInfo type : types.beans().values()) {
            byName.put(type.getTypeName(), type);
            if (type.isElement()) {
                elements.put(type.getElementName(), (RuntimeElement) type);
            }
            List<RuntimePropertyInfo> all = new ArrayList<>();
            for (RuntimeClassInfo owner = type; owner != null; owner = owner.getBaseClass()) {
                all.addAll(0, owner.getProperties());
            }
            properties.put(type.getClazz(), all);
        }
        for (var element : types.getAllElements()) {
            if (element.getScope() == null) {
                elements.put(element.getElementName(), element);
            }
        }
        this.checks = new JaxbChecks(this);
    }

    /** The class or enum that an {@code xsi:type} names. */
    @Nullable
    RuntimeNonElement named(QName name) {
        return byName.get(name);
    }

    /** The global element of this name. */
    @Nullable
    RuntimeElement element(QName name) {
        return elements.get(name);
    }

    boolean knows(Type type) {
        return properties.containsKey(type);
    }

    /** The properties of a class, inherited ones first. */
    List<RuntimePropertyInfo> properties(Class<?> type) {
        return properties.getOrDefault(type, List.of());
    }

    static boolean isSensitive(RuntimePropertyInfo property) {
        return property.hasAnnotation(Sensitive.class);
    }

    /** The value of a property, as its adapter gives it. */
    @SuppressWarnings("unchecked") // JAXB's own signature is raw.
    static @Nullable Object get(RuntimePropertyInfo property, Object object) throws JAXBException {
        Accessor<Object, Object> accessor = property.getAccessor();
        try {
            return property.getAdapter() == null || property.isCollection()
                    ? accessor.get(object)
                    : accessor.adapt(property.getAdapter()).get(object);
        } catch (AccessorException e) {
            throw new JAXBException(e);
        }
    }

    @Nullable
    String idOf(Object object) throws JAXBException {
        for (RuntimePropertyInfo property : properties(object.getClass())) {
            if (property.id() == ID.ID) {
                return (String) get(property, object);
            }
        }
        return null;
    }
}
