package dev.coax.xml.binding;

import java.util.Map;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;

/** The form of a class that {@code xsi:type} can name. */
public abstract class Named<T> implements Codec<T> {
    final Class<T> type;
    final Namespace namespace;

    /** Empty for an anonymous type. */
    final String name;

    Named(Class<T> type, Namespace namespace, String name) {
        this.type = type;
        this.namespace = namespace;
        this.name = name;
    }

    /** Reads the current element, whose {@code xsi:type} has been followed. */
    abstract @Nullable T readExactly(XmlIn in);

    final Map<Object, Named<?>> keys() {
        return Map.of(type, this, new QName(namespace.uri, name), this);
    }

    @Override
    public final String toString() {
        return name.isEmpty() ? type.getSimpleName() : new QName(namespace.uri, name).toString();
    }
}
