package dev.coax.xml;

import dev.coax.xml.binding.Codec;
import dev.coax.xml.binding.Model;
import dev.coax.xml.binding.Namespace;
import dev.coax.xml.binding.Part;
import dev.coax.xml.stax.Cursor;
import java.util.List;
import javax.xml.namespace.QName;

/** A message type's XML element. Coax writes one for each class of an {@link dev.coax.XmlMessages}. */
public final class XmlBinding<T> {
    final Class<T> type;
    final Part element;
    final Codec<T> codec;
    final Model model;
    private final List<String> renamed;

    /**
     * For generated code.
     *
     * @param renamed pairs of a property and its name in the XML
     */
    public XmlBinding(Class<T> type, Part element, Codec<T> codec, Model model, List<String> renamed) {
        this.type = type;
        this.element = element;
        this.codec = codec;
        this.model = model;
        this.renamed = renamed;
    }

    /** The same type as an element of another name. An empty namespace is none. */
    public XmlBinding<T> named(String namespace, String name) {
        return new XmlBinding<>(type, element(namespace, name), codec, model, renamed);
    }

    /** An element that can stand around this one, or in its place. */
    Part element(String namespace, String name) {
        if (namespace.equals(element.qualifiedName().getNamespaceURI())) {
            return element.sibling(name);
        }
        return (namespace.isEmpty() ? Namespace.NONE : Namespace.outermost(namespace)).element(name);
    }

    /** Whether the current tag is this element's. */
    boolean isAt(Cursor cursor) {
        return element.is(cursor.event().getNamespaceURI(), cursor.event().getLocalName());
    }

    /** Whether the current tag is this element's but for its letter case, or a namespace that it has lost. */
    boolean isNearlyAt(Cursor cursor) {
        QName name = element.qualifiedName();
        String uri = cursor.event().getNamespaceURI();
        return name.getLocalPart().equalsIgnoreCase(cursor.event().getLocalName())
                && (uri.isEmpty() || uri.equals(name.getNamespaceURI()));
    }

    String nameOf(String property) {
        for (int i = 0; i < renamed.size(); i += 2) {
            if (renamed.get(i).equals(property)) {
                return renamed.get(i + 1);
            }
        }
        return property;
    }
}
