package dev.coax.xml.binding;

import dev.coax.xml.stax.Tags;
import javax.xml.XMLConstants;

/** A namespace, and the prefix that a binding writes it with. */
public final class Namespace {
    /** That of unqualified names. */
    public static final Namespace NONE = new Namespace("", "");

    static final Namespace XSI = new Namespace("xsi", XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI);

    final String prefix;
    final String uri;
    final Tags.Name declaration;
    final boolean isDeclaredAtUse;

    /** With an empty prefix, it is declared as the default wherever another is. */
    public Namespace(String prefix, String uri) {
        this(prefix, uri, prefix.isEmpty());
    }

    private Namespace(String prefix, String uri, boolean isDeclaredAtUse) {
        this.isDeclaredAtUse = isDeclaredAtUse;
        this.prefix = prefix;
        // Aalto interns too, so equal texts are found equal at once.
        this.uri = uri.intern();
        this.declaration = Tags.Name.declaring(prefix);
    }

    /** One that no binding knows, for a message's own element or one around it. Its prefix is no binding's. */
    public static Namespace outermost(String uri) {
        return new Namespace("_", uri, true);
    }

    public Part element(String name) {
        return new Part(Part.Kind.ELEMENT, this, name);
    }

    public Part attribute(String name) {
        return new Part(Part.Kind.ATTRIBUTE, this, name);
    }

    /** A name as problems show it. */
    public static String describe(String uri, String name) {
        return name + (uri.isEmpty() ? " in no namespace" : " in the namespace " + uri);
    }
}
