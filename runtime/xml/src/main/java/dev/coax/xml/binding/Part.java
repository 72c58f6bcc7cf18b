package dev.coax.xml.binding;

import dev.coax.xml.stax.Tags;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;

/** An element or attribute of a type, or its text. It is set up where it is declared, and never changed after. */
public final class Part {
    enum Kind {
        ELEMENT,
        ATTRIBUTE,
        VALUE
    }

    final Kind kind;
    final Namespace namespace;
    final String name;
    final Tags.Name tag;

    boolean isRepeated;
    boolean isPrimitive;
    boolean isNillable;
    boolean isSensitive;
    boolean isId;
    boolean isLink;
    boolean isAlternative;

    @Nullable
    String defaultText;

    @Nullable
    Part wrapper;

    Part(Kind kind, Namespace namespace, String name) {
        this.kind = kind;
        this.namespace = namespace;
        this.name = name.intern();
        this.tag = Tags.Name.of(namespace.prefix, name);
    }

    /** The text of the type's own element. */
    public static Part value() {
        return new Part(Kind.VALUE, Namespace.NONE, "value");
    }

    /** It may occur any number of times. */
    public Part repeated() {
        isRepeated = true;
        return this;
    }

    /** Its property cannot show that it is absent. */
    public Part primitive() {
        isPrimitive = true;
        return this;
    }

    /** A {@code null} is written as {@code xsi:nil}. */
    public Part nillable() {
        isNillable = true;
        return this;
    }

    /** Problems leave out what it holds. */
    public Part sensitive() {
        isSensitive = true;
        return this;
    }

    /** It holds the id of its object. */
    public Part id() {
        isId = true;
        return this;
    }

    /** It holds the ids of other objects. */
    public Part link() {
        isLink = true;
        return this;
    }

    /** It is another name for the property of the part before it. */
    public Part alternative() {
        isAlternative = true;
        return this;
    }

    /** An empty element stands for this text. */
    public Part orElse(String text) {
        defaultText = text;
        return this;
    }

    /** It stands inside another element. */
    public Part within(Part element) {
        wrapper = element;
        return this;
    }

    /** Whether the name is this part's. */
    public boolean is(String uri, String localName) {
        return name.equals(localName) && namespace.uri.equals(uri);
    }

    /** Another element in the same namespace. */
    public Part sibling(String localName) {
        return namespace.element(localName);
    }

    public QName qualifiedName() {
        return new QName(namespace.uri, name);
    }

    /** Whether a {@code null} is more than left out. Most properties of a wide type are absent, so this is quick. */
    boolean showsAbsence() {
        return isNillable || isId || kind == Kind.VALUE;
    }

    /** Its step in a path. */
    String label() {
        return switch (kind) {
            case ELEMENT -> wrapper == null ? name : wrapper.name + '.' + name;
            case ATTRIBUTE -> '@' + name;
            case VALUE -> "";
        };
    }

    @Override
    public String toString() {
        return Namespace.describe(namespace.uri, name);
    }
}
