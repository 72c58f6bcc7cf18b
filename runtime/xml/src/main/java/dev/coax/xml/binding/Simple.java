package dev.coax.xml.binding;

import jakarta.xml.bind.annotation.adapters.XmlAdapter;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The form of a type that is only text, and so can be an attribute or an item of a list. */
public interface Simple<T> extends Codec<T> {
    /** The value, or a placeholder after a problem. */
    @Nullable
    T parse(String text, XmlIn in);

    /** The text, or {@code null} if there is none or after a problem. */
    @Nullable
    String print(T value, XmlOut out);

    @Override
    default @Nullable T read(XmlIn in) {
        String text = in.text();
        return text == null ? null : parse(text, in);
    }

    @Override
    default void write(XmlOut out, Part part, T value) {
        out.simple(part, print(value, out));
    }

    /** As {@link Codec#adapted}. */
    static <V, B> Simple<B> adapted(Simple<V> codec, Class<?> type, Supplier<XmlAdapter<V, B>> adapter) {
        return new Wrappers.AdaptedText<>(codec, new Adapter<>(type, adapter));
    }

    /** Values with space between them. */
    static <T> Simple<List<T>> list(Simple<T> item) {
        return new Wrappers.Listed<>(item);
    }

    /** The id of an object of this class. Reading gives a placeholder, which {@link Complex#fill} never sees. */
    static Simple<Object> reference(Class<?> type) {
        return new Wrappers.Reference(type);
    }
}
