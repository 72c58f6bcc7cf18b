package dev.coax.xml.binding;

import dev.coax.xml.stax.Abort;
import dev.coax.xml.stax.Limits;
import dev.coax.xml.stax.Tags;
import jakarta.xml.bind.JAXBElement;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.Marshaller;
import jakarta.xml.bind.ValidationEvent;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.datatype.XMLGregorianCalendar;
import org.glassfish.jaxb.core.v2.model.core.ID;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimePropertyInfo;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.helpers.DefaultHandler;

/** Takes the events of one element from jaxb-runtime, and checks them as generated code's are checked. */
final class JaxbWriter extends DefaultHandler {
    private final JaxbModel model;
    private final XmlOut out;
    private final Tags tags;
    private final Map<String, String> declarations = new LinkedHashMap<>();

    /** For each open element, the problems that there were before it. */
    private final Deque<Integer> marks = new ArrayDeque<>();

    private final StringBuilder text = new StringBuilder();
    private boolean hasEnded;
    private boolean holdsSecrets;

    JaxbWriter(JaxbModel model, XmlOut out) {
        this.model = model;
        this.out = out;
        this.tags = out.markup.tags;
    }

    <T> void write(Part part, Class<T> declared, T value) {
        int mark = out.problems().mark();
        out.markup.beforeChild();
        if (out.markup.hasDefaultNamespace()) {
            declarations.put("", "");
        }
        try {
            Marshaller marshaller = model.context.createMarshaller();
            marshaller.setEventHandler(this::complain);
            marshaller.setListener(new Marshaller.Listener() {
                @Override
                public void beforeMarshal(Object source) {
                    inspect(source);
                }
            });
            marshaller.marshal(new JAXBElement<>(part.qualifiedName(), declared, value), this);
        } catch (JAXBException e) {
            out.problems().caught("", null, Objects.requireNonNullElse(e.getLinkedException(), e));
        }
        if (holdsSecrets) {
            out.problems().conceal(mark, "");
        }
    }

    // After the element, JAXB objects to references that leave it. The document may well hold their objects.
    private boolean complain(ValidationEvent complaint) {
        if (complaint.getLinkedException() instanceof Abort abort) {
            throw abort;
        }
        return hasEnded;
    }

    private void inspect(Object source) {
        if (!(source instanceof JAXBElement<?>) && !model.knows(source.getClass())) {
            out.problems().add("", source, "is of a subclass that would not be read back; list it in @XmlSeeAlso");
        }
        for (RuntimePropertyInfo property : model.properties(source.getClass())) {
            holdsSecrets |= JaxbModel.isSensitive(property);
            if (property.id() != ID.NONE || property.getSchemaType() != null) {
                int mark = out.problems().mark();
                try {
                    Object value = JaxbModel.get(property, source);
                    List<Object> items = property.isCollection() ? Items.of(value) : Collections.singletonList(value);
                    Objects.requireNonNullElse(items, List.of()).forEach(item -> inspect(source, property, item));
                } catch (JAXBException e) {
                    out.problems().caught("", null, e);
                }
                out.problems().nest(property.getName(), mark);
            }
        }
    }

    private void inspect(Object source, RuntimePropertyInfo property, @Nullable Object value) {
        if (value instanceof String id && property.id() == ID.ID) {
            out.links().define(id, source);
        } else if (value != null && property.id() == ID.IDREF) {
            out.reference(value);
        } else if (value instanceof XMLGregorianCalendar calendar) {
            Times.print(calendar, property.getSchemaType().getLocalPart(), out.problems());
        }
    }

    @Override
    public void startPrefixMapping(String prefix, String uri) {
        declarations.put(prefix, uri);
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) {
        writeText();
        marks.push(out.problems().mark());
        if (out.markup.depth() + marks.size() > Limits.DEPTH) {
            throw XmlOut.tooDeep(localName);
        }
        tags.start(name(name));
        declarations.forEach((prefix, namespace) -> tags.attribute(Tags.Name.declaring(prefix), namespace));
        declarations.clear();
        for (int i = 0; i < attributes.getLength(); i++) {
            int mark = out.problems().mark();
            if (out.canHold(attributes.getValue(i))) {
                tags.attribute(name(attributes.getQName(i)), attributes.getValue(i));
            }
            out.problems().nest('@' + attributes.getLocalName(i), mark);
        }
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        text.append(characters, start, length);
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        writeText();
        tags.end(name(name));
        int mark = marks.pop();
        hasEnded = marks.isEmpty();
        out.problems().nest(hasEnded ? "" : localName, mark);
    }

    private void writeText() {
        String whole = text.toString();
        if (!whole.isEmpty() && out.canHold(whole)) {
            tags.text(whole);
        }
        text.setLength(0);
    }

    private static Tags.Name name(String qualified) {
        int colon = qualified.indexOf(':');
        return Tags.Name.of(qualified.substring(0, Math.max(0, colon)), qualified.substring(colon + 1));
    }
}
