package dev.coax.xml.binding;

import jakarta.xml.bind.JAXBException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Binds the types that the generator does not model, through jaxb-runtime. None of that is loaded until one occurs. */
public final class Fallback {
    private final List<Class<?>> roots;
    private @Nullable JaxbModel model;

    /** For all that JAXB reaches from these classes. */
    public Fallback(Class<?>... roots) {
        this.roots = List.of(roots);
    }

    /** The form of a class with this XML name. */
    public <T> Named<T> of(Class<T> type, Namespace namespace, String name) {
        return new Subtree<>(this, type, namespace, name);
    }

    synchronized JaxbModel model() {
        if (model == null) {
            try {
                model = new JaxbModel(roots);
            } catch (JAXBException e) {
                throw new LinkageError("jaxb-runtime cannot bind " + roots + ": " + e, e);
            }
        }
        return model;
    }

    @Nullable
    String idOf(Object object) throws JAXBException {
        return model().idOf(object);
    }

    /** One element and all inside it. */
    static final class Subtree<T> extends Named<T> {
        private final Fallback fallback;

        Subtree(Fallback fallback, Class<T> type, Namespace namespace, String name) {
            super(type, namespace, name);
            this.fallback = fallback;
        }

        @Override
        public @Nullable T read(XmlIn in) {
            return readExactly(in);
        }

        @Override
        @Nullable
        T readExactly(XmlIn in) {
            return new JaxbReader(fallback.model(), in).read(type);
        }

        @Override
        public void write(XmlOut out, Part part, T value) {
            write(out, part, type, value);
        }

        void write(XmlOut out, Part part, Class<T> declared, T value) {
            new JaxbWriter(fallback.model(), out).write(part, declared, value);
        }
    }
}
