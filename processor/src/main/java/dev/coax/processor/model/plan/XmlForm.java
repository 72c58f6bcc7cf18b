package dev.coax.processor.model.plan;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How values of a type are read from XML and written to it. */
public sealed interface XmlForm {
    /** The type of the values, which is never a primitive. */
    Type type();

    /** The form that this one is made from, or itself. */
    default XmlForm innermost() {
        return this;
    }

    /** Whether it is only text. */
    default boolean isText() {
        return !(innermost() instanceof Complex);
    }

    /** A type of the JDK, by the name of its codec; for a calendar, perhaps as one type of XML Schema. */
    record Leaf(Type type, String codec, @Nullable String schemaType) implements XmlForm {}

    /** An enum. */
    record Enumerated(Type.Declared type) implements XmlForm {}

    /** A class with attributes and content. */
    record Complex(Type.Declared type) implements XmlForm {}

    /** The id of an object. */
    record Reference(Type target) implements XmlForm {
        @Override
        public Type type() {
            return Type.OBJECT;
        }
    }

    /** A form that is made from another. */
    sealed interface Around extends XmlForm {
        XmlForm inner();

        @Override
        default XmlForm innermost() {
            return inner().innermost();
        }
    }

    /** What an {@code XmlAdapter} makes of another form. */
    record Adapted(Type type, XmlForm inner, Name adapter) implements Around {}

    /** Texts with space between them. */
    record Listed(XmlForm inner) implements Around {
        @Override
        public Type type() {
            return Type.declared(List.class, inner.type());
        }
    }

    /** A {@code JAXBElement}, which is global if it has no scope. */
    record Boxed(XmlForm inner, @Nullable Name scope) implements Around {
        public static final Name ELEMENT = new Name("jakarta.xml.bind", "JAXBElement");

        @Override
        public Type type() {
            return Type.declared(ELEMENT, inner.type());
        }

        @Override
        public boolean isText() {
            return false;
        }
    }
}
