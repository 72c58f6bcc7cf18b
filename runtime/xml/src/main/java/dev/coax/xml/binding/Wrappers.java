package dev.coax.xml.binding;

import jakarta.xml.bind.JAXBElement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.function.Supplier;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;

/** The codecs that are made from others. They are records because the JIT takes a record's fields as constants. */
final class Wrappers {
    private static final String SPACE = " \t\r\n";

    private Wrappers() {}

    record Later<T>(Supplier<Codec<T>> codec) implements Codec<T> {
        @Override
        public @Nullable T read(XmlIn in) {
            return codec.get().read(in);
        }

        @Override
        public void write(XmlOut out, Part part, T value) {
            codec.get().write(out, part, value);
        }
    }

    record Adapted<V, B>(Codec<V> codec, Adapter<V, B> adapter) implements Codec<B> {
        @Override
        public @Nullable B read(XmlIn in) {
            int mark = in.mark();
            return adapter.unmarshal(codec.read(in), mark, in);
        }

        @Override
        public void write(XmlOut out, Part part, B value) {
            out.writeOrAbsent(part, codec, adapter.marshal(value, out));
        }
    }

    record AdaptedText<V, B>(Simple<V> codec, Adapter<V, B> adapter) implements Simple<B> {
        @Override
        public @Nullable B parse(String text, XmlIn in) {
            int mark = in.mark();
            return adapter.unmarshal(codec.parse(text, in), mark, in);
        }

        @Override
        public @Nullable String print(B value, XmlOut out) {
            V adapted = adapter.marshal(value, out);
            return adapted == null ? null : codec.print(adapted, out);
        }
    }

    record Boxed<T>(Codec<T> codec, QName name, Class<T> type, Class<?> scope) implements Codec<JAXBElement<T>> {
        @Override
        public JAXBElement<T> read(XmlIn in) {
            boolean isNil = in.keepAttributesIfNil();
            JAXBElement<T> element = new JAXBElement<>(name, type, scope, codec.read(in));
            element.setNil(isNil);
            return element;
        }

        @Override
        public void write(XmlOut out, Part part, JAXBElement<T> element) {
            T value = element.getValue();
            Codec<T> actual = codec instanceof Later<T> later ? later.codec.get() : codec;
            if (!element.isNil()) {
                codec.write(out, part, value);
            } else if (value == null) {
                out.nil(part);
            } else if (actual instanceof Complex<T> complex) {
                complex.write(out, part, value, true);
            } else {
                out.problems().add("", value, "is in an element that is also nil");
            }
        }
    }

    record Listed<T>(Simple<T> item) implements Simple<List<T>> {
        @Override
        public List<T> parse(String text, XmlIn in) {
            List<T> items = new ArrayList<>();
            for (StringTokenizer words = new StringTokenizer(text, SPACE); words.hasMoreTokens(); ) {
                items.add(item.parse(words.nextToken(), in));
                in.gather();
            }
            return items;
        }

        @Override
        public String print(List<T> values, XmlOut out) {
            StringJoiner all = new StringJoiner(" ");
            int index = 0;
            for (T value : values) {
                int mark = out.problems().mark();
                String text = value == null ? null : item.print(value, out);
                if (text != null && !text.isEmpty() && text.chars().noneMatch(c -> SPACE.indexOf(c) >= 0)) {
                    all.add(text);
                } else if (!out.problems().since(mark)) {
                    out.problems().add("", text, "is absent, empty or holds a space, so it cannot be in an XML list");
                }
                out.problems().nestElement("", index++, mark);
            }
            return all.toString();
        }
    }

    record Reference(Class<?> type) implements Simple<Object> {
        @Override
        public Object parse(String text, XmlIn in) {
            return in.reference(text.trim(), type);
        }

        @Override
        public @Nullable String print(Object value, XmlOut out) {
            return out.reference(value);
        }
    }
}
