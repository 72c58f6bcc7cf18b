package dev.coax.xml.binding;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;

/**
 * The form of a class with attributes and content. Generated subclasses move the values of their own parts, which are
 * numbered after the base type's, and leave the rest to the methods here, which ask that type. Whatever they throw is
 * a problem.
 */
public abstract class Complex<T> extends Named<T> {
    final Layout layout;
    private final @Nullable Complex<? super T> base;
    private volatile @Nullable Map<Object, Named<?>> family;

    /** A type with this XML name, or an empty one, and these parts of its own. */
    protected Complex(Class<T> type, Namespace namespace, String name, @Nullable Complex<? super T> base, Part... own) {
        super(type, namespace, name);
        this.base = base;
        if (base != null && own.length == 0) {
            this.layout = base.layout;
        } else {
            List<Part> parts = new ArrayList<>(base == null ? List.of() : base.layout.parts);
            parts.addAll(List.of(own));
            this.layout = new Layout(parts);
        }
    }

    /** A new object, or {@code null} if the class is abstract. */
    protected @Nullable T create() throws Throwable {
        return null;
    }

    /** Reads a part into its property, or {@linkplain XmlIn#add adds} it to the items for {@link #fill}. */
    protected void read(XmlIn in, T target, int part) throws Throwable {
        if (base != null) {
            base.read(in, target, part);
        }
    }

    /** Sets the property of a collection or a link, once all its items are known. */
    protected void fill(T target, int part, List<Object> items) throws Throwable {
        if (base != null) {
            base.fill(target, part, items);
        }
    }

    /** Whether the class itself gives a primitive property a value, other than zero. */
    protected boolean isPreset(T target, int part) throws Throwable {
        return base != null && base.isPreset(target, part);
    }

    protected void writeAttributes(XmlOut out, T source) throws Throwable {
        if (base != null) {
            base.writeAttributes(out, source);
        }
    }

    protected void writeContent(XmlOut out, T source) throws Throwable {
        if (base != null) {
            base.writeContent(out, source);
        }
    }

    /** The text of the object's id, in a type that declares one. */
    protected @Nullable String id(XmlOut out, T source) throws Throwable {
        return null;
    }

    /** The types that directly extend this one. */
    protected List<Named<?>> subtypes() {
        return List.of();
    }

    protected void beforeUnmarshal(T target, @Nullable Object parent) throws Throwable {}

    protected void afterUnmarshal(T target, @Nullable Object parent) throws Throwable {}

    protected void beforeMarshal(T source) throws Throwable {}

    protected void afterMarshal(T source) throws Throwable {}

    @Override
    public final @Nullable T read(XmlIn in) {
        QName stated = in.statedType();
        Named<?> actual = stated == null ? this : family().get(stated);
        if (actual == null) {
            in.refuse(String.valueOf(stated), "is an xsi:type that is neither " + this + " nor a known subtype");
            return null;
        }
        @SuppressWarnings("unchecked") // It is this type or a subtype.
        T value = (T) actual.readExactly(in);
        return value;
    }

    @Override
    final @Nullable T readExactly(XmlIn in) {
        return new Frame<>(in, this).read();
    }

    @Override
    public final void write(XmlOut out, Part part, T value) {
        write(out, part, value, false);
    }

    @SuppressWarnings({"unchecked", "ReferenceEquality"}) // The subtype is chosen by the value's class.
    final void write(XmlOut out, Part part, T value, boolean isNil) {
        Named<?> actual = value.getClass() == type ? this : subtypeOf(value.getClass());
        if (actual == null || (actual != this && actual.name.isEmpty())) {
            String fix = "give it a type name, and list it in @XmlSeeAlso on " + type.getSimpleName();
            out.problems().add("", value, "is of a subclass that would not be read back; " + fix);
        } else if (actual instanceof Complex<?> complex) {
            out.complex(part, (Complex<T>) complex, value, actual != this, isNil);
        } else {
            ((Fallback.Subtree<T>) actual).write(out, part, type, value);
        }
    }

    // A subclass with no fields, such as an anonymous one, loses nothing as its superclass.
    private @Nullable Named<?> subtypeOf(Class<?> actual) {
        Named<?> known = family().get(actual);
        boolean addsNothing = known == null
                && actual.getSuperclass() != null
                && Stream.of(actual.getDeclaredFields())
                        .allMatch(field -> field.isSynthetic()
                                || (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) != 0);
        return addsNothing ? subtypeOf(actual.getSuperclass()) : known;
    }

    /** This type and all below it, by class and by name. */
    private Map<Object, Named<?>> family() {
        Map<Object, Named<?>> all = family;
        if (all == null) {
            all = new HashMap<>();
            for (Named<?> subtype : subtypes()) {
                all.putAll(subtype instanceof Complex<?> complex ? complex.family() : subtype.keys());
            }
            all.putAll(keys());
            family = all;
        }
        return all;
    }

    @Nullable
    T create(XmlIn in) throws Throwable {
        return create();
    }

    /** Whether elements, attributes and text that it has no part for belong to it all the same. */
    boolean isOpen() {
        return false;
    }

    /** Reads an element that it has no part for, or leaves it. */
    void readOther(XmlIn in) {}
}
