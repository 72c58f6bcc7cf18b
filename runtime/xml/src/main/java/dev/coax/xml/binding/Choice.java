package dev.coax.xml.binding;

import jakarta.xml.bind.JAXBElement;
import java.util.HashMap;
import java.util.Map;
import javax.xml.namespace.QName;

/** Writes a property that has several elements, as the one that suits each value. */
public final class Choice implements Codec<Object> {
    private record Option<T>(Part part, Codec<T> codec) {
        @SuppressWarnings("unchecked") // It was chosen by the value's class or name.
        void write(XmlOut out, Object value) {
            codec.write(out, part, (T) value);
        }
    }

    private final Map<Object, Option<?>> options = new HashMap<>();

    /** Starts with no options. They are added where it is declared. */
    public Choice() {}

    /** Values of this class are written as the part. */
    public Choice or(Part part, Codec<?> codec, Class<?> type) {
        options.put(type, new Option<>(part, codec));
        return this;
    }

    /** Each {@code JAXBElement} with the part's name is written as it. */
    public Choice or(Part part, Codec<?> codec) {
        options.put(part.qualifiedName(), new Option<>(part, codec));
        return this;
    }

    @Override
    public Object read(XmlIn in) {
        throw new UnsupportedOperationException("An element is read by the codec of its own name");
    }

    @Override
    public void write(XmlOut out, Part first, Object value) {
        QName name = value instanceof JAXBElement<?> element ? element.getName() : null;
        Option<?> option = options.get(name);
        for (Class<?> type = value.getClass(); option == null && type != null; type = type.getSuperclass()) {
            option = options.get(type);
        }
        if (option != null) {
            option.write(out, value);
        } else if (name != null) {
            String element = Namespace.describe(name.getNamespaceURI(), name.getLocalPart());
            out.problems().add("", null, "The property has no element " + element);
        } else {
            out.problems().add("", value, "is of no class that the property has an element for");
        }
    }
}
