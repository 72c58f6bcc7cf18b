package dev.coax.xml.binding;

import jakarta.xml.bind.annotation.adapters.XmlAdapter;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Calls a user's adapter. Adapters may hold state, so a document has one of each class, as it has under JAXB. */
record Adapter<V, B>(Class<?> type, Supplier<XmlAdapter<V, B>> maker) {
    @Nullable
    B unmarshal(@Nullable V value, int mark, XmlIn in) {
        if (value == null || in.mark() != mark) {
            return null;
        }
        try {
            return instance(in.adapters()).unmarshal(value);
        } catch (Exception e) {
            return in.problems().threw("", value, e);
        }
    }

    @Nullable
    V marshal(B value, XmlOut out) {
        try {
            return instance(out.adapters()).marshal(value);
        } catch (Exception e) {
            return out.problems().threw("", value, e);
        }
    }

    @SuppressWarnings("unchecked") // Each is kept under its own class.
    private XmlAdapter<V, B> instance(Map<Class<?>, Object> instances) {
        Object instance = instances.get(type);
        if (instance == null) {
            instance = maker.get();
            instances.put(type, instance);
        }
        return (XmlAdapter<V, B>) instance;
    }
}
