package dev.coax.xml.stax;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.DTDInfo;

/** Writes a cursor's events again, with their prefixes, comments and instructions. */
public final class Copier {
    private static final int MOST_NAMES = 10_000;

    private final Cursor from;
    private final XMLStreamReader event;
    private final Tags to;
    private final Map<String, Tags.Name> names = new HashMap<>();
    private String space = "";

    public Copier(Cursor from, Tags to) {
        this.from = from;
        this.event = from.event();
        this.to = to;
    }

    /** Copies the element that has just started, and declares on it the namespaces that it inherits. */
    public void element(Map<String, String> inherited) {
        start(inherited);
        for (int depth = from.depth(); from.depth() >= depth; ) {
            from.next();
            event();
        }
    }

    /** As {@link #element}, while something else reads the element. */
    public <T> T during(Map<String, String> inherited, Supplier<T> reading) {
        start(inherited);
        from.listen(this::event);
        try {
            return reading.get();
        } finally {
            from.listen(null);
        }
    }

    /** Copies the current event. */
    public void event() {
        if (event.isCharacters() && from.text().isBlank()) {
            writeSpace();
            space = from.text();
            return;
        }
        writeSpace();
        switch (event.getEventType()) {
            case XMLStreamConstants.START_ELEMENT -> start(Map.of());
            case XMLStreamConstants.END_ELEMENT -> to.end(name(event.getPrefix(), event.getLocalName()));
            case XMLStreamConstants.CHARACTERS, XMLStreamConstants.SPACE -> to.text(from.text());
            case XMLStreamConstants.CDATA -> to.raw("<![CDATA[" + from.text() + "]]>");
            case XMLStreamConstants.COMMENT -> to.raw("<!--" + from.text() + "-->");
            case XMLStreamConstants.PROCESSING_INSTRUCTION ->
                to.raw("<?" + event.getPITarget() + " " + from.text() + "?>");
            case XMLStreamConstants.DTD -> to.raw(doctype((DTDInfo) event));
            default -> {
                return;
            }
        }
        if (from.depth() == 0) {
            to.raw("\n");
        }
    }

    /** Copies the current start tag, and declares on it the namespaces that it inherits. */
    public void start(Map<String, String> inherited) {
        writeSpace();
        to.start(name(event.getPrefix(), event.getLocalName()));
        Map<String, String> declared = new LinkedHashMap<>(inherited);
        for (int i = 0; i < event.getNamespaceCount(); i++) {
            declared.put(event.getNamespacePrefix(i), event.getNamespaceURI(i));
        }
        declared.forEach((prefix, uri) -> to.attribute(Tags.Name.declaring(prefix), uri));
        for (int i = 0; i < event.getAttributeCount(); i++) {
            to.attribute(name(event.getAttributePrefix(i), event.getAttributeLocalName(i)), event.getAttributeValue(i));
        }
    }

    /** Leaves out the space before the current event, which is itself left out. */
    public void dropSpace() {
        space = "";
    }

    private void writeSpace() {
        if (!space.isEmpty()) {
            to.text(space);
            space = "";
        }
    }

    private Tags.Name name(String prefix, String local) {
        if (names.size() > MOST_NAMES) {
            names.clear();
        }
        return names.computeIfAbsent(prefix + ':' + local, key -> Tags.Name.of(prefix, local));
    }

    private String doctype(DTDInfo dtd) {
        String system = Objects.toString(dtd.getDTDSystemId(), "");
        String known = Objects.toString(dtd.getDTDPublicId(), "");
        String external = known.isEmpty() ? system.isEmpty() ? "" : " SYSTEM" : " PUBLIC" + quoted(known);
        String subset = from.text();
        return "<!DOCTYPE " + dtd.getDTDRootName() + external + (external.isEmpty() ? "" : quoted(system))
                + (subset.isEmpty() ? "" : " [" + subset + "]") + ">";
    }

    private static String quoted(String literal) {
        return literal.contains("\"") ? " '" + literal + "'" : " \"" + literal + '"';
    }
}
