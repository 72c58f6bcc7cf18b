package dev.coax.xml.binding;

import java.util.Locale;
import javax.xml.XMLConstants;
import org.jspecify.annotations.Nullable;

/** An unknown element or attribute that is nearly a part. If that part is absent, skipping it would lose a value. */
record Namesake(Part.Kind kind, String uri, String name, long place) {
    /** The part that differs from the name only in its namespace, its letter case or its kind. */
    static Names.@Nullable Entry meant(Layout layout, Names expected, Part.Kind kind, String uri, String name) {
        if (uri.equals(XMLConstants.XML_NS_URI)) {
            return null;
        }
        Names.Entry entry = expected.inAnyNamespace(name);
        if (entry == null) {
            entry = expected.inOtherCase(uri, name);
        }
        if (entry == null && kind == Part.Kind.ELEMENT && expected.equals(layout.elements)) {
            entry = layout.attributes.find("", name);
        }
        if (entry == null && kind == Part.Kind.ATTRIBUTE && uri.isEmpty()) {
            entry = layout.elements.inAnyNamespace(name);
        }
        return entry;
    }

    String mistakenFor(Part part) {
        return part.kind == kind
                ? "Found " + Namespace.describe(uri, name) + ", but expected " + part
                : "Found the " + describe(kind, uri, name) + ", but expected the "
                        + describe(part.kind, part.namespace.uri, part.name);
    }

    static String describe(Part.Kind kind, String uri, String name) {
        return kind.name().toLowerCase(Locale.ROOT) + ' ' + Namespace.describe(uri, name);
    }
}
