package dev.coax.xml.binding;

import dev.coax.xml.stax.Abort;
import dev.coax.xml.stax.Cursor;
import jakarta.xml.bind.JAXBElement;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.Unmarshaller;
import jakarta.xml.bind.ValidationEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamReader;
import org.glassfish.jaxb.runtime.IDResolver;
import org.glassfish.jaxb.runtime.v2.runtime.unmarshaller.InterningXmlVisitor;
import org.glassfish.jaxb.runtime.v2.runtime.unmarshaller.SAXConnector;
import org.glassfish.jaxb.runtime.v2.runtime.unmarshaller.UnmarshallerImpl;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.LocatorImpl;

/** Hands the events of one element to jaxb-runtime as the checks read them. It never sees bytes, so it parses nothing. */
final class JaxbReader extends Unmarshaller.Listener {
    /** What JAXB itself objected to. */
    private record Complaint(XmlIn.Spot spot, Throwable cause) {}

    /** The references that the checks have met. */
    final List<Object> links = new ArrayList<>();

    /** The object that JAXB made last. */
    @Nullable
    Object latest;

    private final JaxbModel model;
    private final XmlIn in;
    private final XMLStreamReader event;
    private final List<Complaint> complaints = new ArrayList<>();
    private boolean isStarting;
    private boolean hasFailed;

    JaxbReader(JaxbModel model, XmlIn in) {
        this.model = model;
        this.in = in;
        this.event = in.cursor.event();
    }

    <T> @Nullable T read(Class<T> type) {
        Cursor cursor = in.cursor;
        int depth = cursor.depth();
        int mark = in.mark();
        XmlIn.Spot start = in.spot();
        boolean isNil = in.isNil;
        Object result = null;
        Runnable other = cursor.listen(null);
        try {
            SAXConnector handler = handler(type);
            handler.setDocumentLocator(new LocatorImpl());
            handler.startDocument();
            for (Map.Entry<String, String> namespace : cursor.namespaces().entrySet()) {
                handler.startPrefixMapping(namespace.getKey(), namespace.getValue());
            }
            startElement(handler);
            cursor.listen(() -> {
                forward(handler);
                if (other != null) {
                    other.run();
                }
            });
            in.jaxb = this;
            Object root = latest;
            model.checks.check(model.types.getTypeInfo(type), in);
            cursor.leave(depth);
            if (!hasFailed && !isNil && in.mark() == mark) {
                result = links.isEmpty() ? finish(handler) : root;
                if (!links.isEmpty()) {
                    // JAXB sets references at the end of its document, so that waits for their objects.
                    in.links().await(links, false, () -> finish(handler));
                }
            }
        } catch (JAXBException | SAXException e) {
            complaints.add(new Complaint(start, e));
        } finally {
            in.jaxb = null;
            cursor.listen(other);
        }
        cursor.leave(depth);
        // The checks have better words for whatever both found.
        for (Complaint complaint : in.mark() == mark ? complaints : List.<Complaint>of()) {
            in.problems().caught("", null, complaint.cause);
            in.gather(complaint.spot);
        }
        return type.cast(result);
    }

    private Object finish(SAXConnector handler) throws SAXException, JAXBException {
        int before = complaints.size();
        handler.endDocument();
        if (complaints.size() > before) {
            throw new JAXBException(complaints.get(before).cause);
        }
        return ((JAXBElement<?>) handler.getResult()).getValue();
    }

    private SAXConnector handler(Class<?> type) throws JAXBException {
        UnmarshallerImpl unmarshaller = model.context.createUnmarshaller();
        unmarshaller.setListener(this);
        unmarshaller.setEventHandler(this::complain);
        unmarshaller.setProperty(IDResolver.class.getName(), new Ids());
        return new SAXConnector(
                new InterningXmlVisitor(
                        unmarshaller.createUnmarshallerHandler(null, false, unmarshaller.getBeanInfo(type))),
                null);
    }

    // With no exception at a start tag, it is an unknown element, which is the checks' to judge.
    private boolean complain(ValidationEvent complaint) {
        Throwable cause = complaint.getLinkedException();
        if (cause != null || !isStarting) {
            Throwable why = cause == null ? new JAXBException(complaint.getMessage()) : cause;
            complaints.add(new Complaint(in.spot(), why));
        }
        return true;
    }

    @Override
    public void beforeUnmarshal(Object target, Object parent) {
        latest = target;
    }

    private void forward(SAXConnector handler) {
        try {
            switch (hasFailed ? XMLStreamConstants.COMMENT : event.getEventType()) {
                case XMLStreamConstants.START_ELEMENT -> {
                    for (int i = 0; i < event.getNamespaceCount(); i++) {
                        handler.startPrefixMapping(event.getNamespacePrefix(i), event.getNamespaceURI(i));
                    }
                    startElement(handler);
                }
                case XMLStreamConstants.END_ELEMENT -> {
                    handler.endElement(event.getNamespaceURI(), event.getLocalName(), elementName());
                    for (int i = 0; i < event.getNamespaceCount(); i++) {
                        handler.endPrefixMapping(event.getNamespacePrefix(i));
                    }
                }
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> {
                    char[] text = in.cursor.text().toCharArray();
                    handler.characters(text, 0, text.length);
                }
                default -> {}
            }
        } catch (Abort abort) {
            throw abort;
        } catch (SAXException | RuntimeException e) {
            hasFailed = true;
            complaints.add(new Complaint(in.spot(), e));
        }
    }

    private void startElement(SAXConnector handler) throws SAXException {
        AttributesImpl attributes = new AttributesImpl();
        for (int i = 0; i < event.getAttributeCount(); i++) {
            String local = event.getAttributeLocalName(i);
            String name = qualified(event.getAttributePrefix(i), local);
            attributes.addAttribute(event.getAttributeNamespace(i), local, name, "CDATA", event.getAttributeValue(i));
        }
        isStarting = true;
        handler.startElement(event.getNamespaceURI(), event.getLocalName(), elementName(), attributes);
        isStarting = false;
    }

    private String elementName() {
        return qualified(event.getPrefix(), event.getLocalName());
    }

    private static String qualified(String prefix, String local) {
        return prefix.isEmpty() ? local : prefix + ':' + local;
    }

    /** Shares the ids of the whole document. */
    private final class Ids extends IDResolver {
        @Override
        public void bind(String id, Object object) {
            in.links().define(id, object);
        }

        @Override
        @SuppressWarnings("rawtypes") // As JAXB declares it.
        public Callable<?> resolve(String id, Class type) {
            return () -> {
                Object found = in.links().find(id);
                return type.isInstance(found) ? found : null;
            };
        }
    }
}
