package dev.coax.xml.binding;

import dev.coax.xml.stax.Limits;
import dev.coax.xml.stax.Tags;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.XMLConstants;

/** Writes parts as tags, and declares the namespaces that they need. */
final class Markup {
    /** The default namespace outside an element that declares another. */
    private record Outer(String uri, int depth) {}

    final Tags tags;
    private final List<Namespace> declared;
    private final boolean isIndented;
    private final List<Outer> outers = new ArrayList<>();

    /** What the text that is about to be written needs declared. */
    private final List<Namespace> pending = new ArrayList<>();

    private String defaultUri = "";
    private int defaultDepth;
    private int depth;
    private int around;
    private int invented;
    private boolean hasXsi;
    private boolean hasChildren;

    Markup(OutputStream out, List<Namespace> declared, boolean isIndented) {
        this.tags = new Tags(out);
        this.declared = declared;
        this.isIndented = isIndented;
        tags.declaration();
    }

    void open(Part element) {
        start(element);
        around++;
    }

    void close(Part element) {
        end(element);
        around--;
    }

    boolean isInMessageRoot() {
        return depth == around + 1;
    }

    int depth() {
        return depth;
    }

    boolean hasDefaultNamespace() {
        return !defaultUri.isEmpty();
    }

    /** Prepares for a child element. Each message of a stream starts a line. */
    void beforeChild() {
        if (isIndented ? depth > 0 : depth > 0 && depth <= around) {
            newLine();
        }
        hasChildren = true;
    }

    void start(Part element) {
        beforeChild();
        if (++depth > Limits.DEPTH) {
            throw XmlOut.tooDeep(element.name);
        }
        tags.start(element.tag);
        invented = 0;
        hasXsi = false;
        hasChildren = false;
        Namespace namespace = element.namespace;
        if (namespace.prefix.isEmpty() && !namespace.uri.equals(defaultUri)) {
            outers.add(new Outer(defaultUri, defaultDepth));
            defaultUri = namespace.uri;
            defaultDepth = depth;
            declare(namespace);
        } else if (namespace.isDeclaredAtUse && !namespace.prefix.isEmpty()) {
            declare(namespace);
        }
        if (depth == 1) {
            declared.forEach(this::declare);
        }
    }

    void end(Part element) {
        if (depth == defaultDepth) {
            Outer outer = outers.removeLast();
            defaultUri = outer.uri;
            defaultDepth = outer.depth;
        }
        depth--;
        if (hasChildren && (isIndented || depth < around)) {
            newLine();
        }
        tags.end(element.tag);
        hasChildren = true;
    }

    void simple(Part part, String text) {
        Namespace namespace = part.namespace;
        boolean needsNoDeclaration =
                pending.isEmpty() && (!namespace.isDeclaredAtUse || namespace.uri.equals(defaultUri));
        if (part.kind == Part.Kind.ELEMENT && needsNoDeclaration && !isIndented && depth < Limits.DEPTH) {
            hasChildren = true;
            tags.element(part.tag, text);
        } else {
            simpleInSteps(part, text);
        }
    }

    private void simpleInSteps(Part part, String text) {
        if (part.kind == Part.Kind.ELEMENT) {
            start(part);
        }
        if (!pending.isEmpty()) {
            pending.forEach(this::declare);
            pending.clear();
        }
        if (part.kind == Part.Kind.ATTRIBUTE) {
            tags.attribute(part.tag, text);
        } else {
            tags.text(text);
        }
        if (part.kind == Part.Kind.ELEMENT) {
            end(part);
        }
    }

    void instanceAttribute(Part attribute, String text) {
        if (!hasXsi && declared.stream().noneMatch(namespace -> namespace.prefix.equals("xsi"))) {
            declare(Namespace.XSI);
        }
        hasXsi = true;
        simple(attribute, text);
    }

    /** A name as text, for the next part. A binding that may write one in no namespace has no default namespace. */
    String qualify(String uri, String name) {
        if (uri.isEmpty() || uri.equals(XMLConstants.XML_NS_URI)) {
            return uri.isEmpty() ? name : "xml:" + name;
        }
        Namespace namespace = Stream.concat(declared.stream(), pending.stream())
                .filter(known -> known.uri.equals(uri))
                .findFirst()
                .orElseGet(() -> invent(uri));
        return namespace.prefix + ':' + name;
    }

    // Each tag numbers its prefixes afresh, since a parser remembers every one that it has met.
    private Namespace invent(String uri) {
        pending.add(new Namespace("_" + ++invented, uri));
        return pending.getLast();
    }

    String qualify(Namespace namespace, String name) {
        return namespace.uri.equals(defaultUri) ? name : qualify(namespace.uri, name);
    }

    void finish() {
        tags.raw("\n");
        tags.finish();
    }

    private void declare(Namespace namespace) {
        tags.attribute(namespace.declaration, namespace.uri);
    }

    private void newLine() {
        tags.raw(isIndented ? "\n" + "  ".repeat(depth) : "\n");
    }
}
