package dev.coax.xml.binding;

import jakarta.xml.bind.JAXBElement;
import jakarta.xml.bind.annotation.adapters.XmlAdapter;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The XML form of a Java type. */
public interface Codec<T> {
    /** Reads the current part to its end. The result is {@code null} if it is nil, and a placeholder after a problem. */
    @Nullable
    T read(XmlIn in);

    /** Writes the value as the part. */
    void write(XmlOut out, Part part, T value);

    /** A codec that is looked up at each use, so that types which hold each other can be initialised in any order. */
    static <T> Codec<T> later(Supplier<Codec<T>> codec) {
        return new Wrappers.Later<>(codec);
    }

    /** The form that an adapter gives a type. Each document has its own instance of the adapter. */
    static <V, B> Codec<B> adapted(Codec<V> codec, Class<?> type, Supplier<XmlAdapter<V, B>> adapter) {
        return new Wrappers.Adapted<>(codec, new Adapter<>(type, adapter));
    }

    /** The form of an element that an {@code ObjectFactory} declares, in the given scope. */
    static <T> Codec<JAXBElement<T>> boxed(Codec<T> codec, Part element, Class<?> declared, Class<?> scope) {
        @SuppressWarnings("unchecked") // A class literal has no type arguments.
        Class<T> type = (Class<T>) declared;
        return new Wrappers.Boxed<>(codec, element.qualifiedName(), type, scope);
    }
}
