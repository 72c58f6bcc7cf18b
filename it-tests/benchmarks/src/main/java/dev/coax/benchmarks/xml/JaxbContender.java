package dev.coax.benchmarks.xml;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import com.fasterxml.aalto.stax.OutputFactoryImpl;
import dev.coax.xml.Xml;
import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.Marshaller;
import jakarta.xml.bind.Unmarshaller;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;

/**
 * JAXB and MapStruct, with one marshaller and unmarshaller for all calls. {@code Jaxb} is on its own parser and writer,
 * and {@code JaxbAalto} on Aalto's. Both hold a whole file in memory; {@code JaxbStreaming} reads it message by message.
 */
final class JaxbContender<M, D, W> implements Contender<D> {
    private final XMLInputFactory readers = new InputFactoryImpl();
    private final XMLOutputFactory writers = new OutputFactoryImpl();
    private final Shape<M, D, W> shape;
    private final Class<M> type;
    private final boolean isOnAalto;
    private final boolean isStreaming;
    private final Unmarshaller unmarshaller;
    private final Marshaller marshaller;

    JaxbContender(Shape<M, D, W> shape, String name) throws JAXBException {
        this.shape = shape;
        this.type = Xml.document(shape.binding()).type();
        this.isOnAalto = !name.equals("Jaxb");
        this.isStreaming = name.equals("JaxbStreaming");
        JAXBContext context = JAXBContext.newInstance(shape.whole().type());
        this.unmarshaller = context.createUnmarshaller();
        this.marshaller = context.createMarshaller();
    }

    @Override
    public D read(byte[] document) throws JAXBException, XMLStreamException {
        return shape.peer().toDomain().apply(type.cast(unmarshal(new ByteArrayInputStream(document))));
    }

    @Override
    public byte[] write(D object) throws JAXBException, XMLStreamException {
        ByteArrayOutputStream out = new ByteArrayOutputStream(2048);
        marshal(shape.peer().toMessage().apply(object), out);
        return out.toByteArray();
    }

    @Override
    public void readAll(Path file, Consumer<? super D> results) throws IOException, JAXBException, XMLStreamException {
        Consumer<M> mapping = message -> results.accept(shape.peer().toDomain().apply(message));
        try (InputStream in = Files.newInputStream(file)) {
            if (isStreaming) {
                XMLStreamReader reader = readers.createXMLStreamReader(in);
                reader.nextTag();
                while (reader.nextTag() == XMLStreamReader.START_ELEMENT) {
                    // JAXB moves one event past the message, onto the line end that follows it.
                    mapping.accept(type.cast(unmarshaller.unmarshal(reader)));
                }
                reader.close();
            } else {
                shape.whole()
                        .messages()
                        .apply(shape.whole().type().cast(unmarshal(in)))
                        .forEach(mapping);
            }
        }
    }

    @Override
    public void writeAll(List<D> objects, OutputStream out) throws JAXBException, XMLStreamException {
        marshal(
                shape.whole()
                        .of()
                        .apply(objects.stream().map(shape.peer().toMessage()).toList()),
                out);
    }

    private Object unmarshal(InputStream in) throws JAXBException, XMLStreamException {
        if (!isOnAalto) {
            return unmarshaller.unmarshal(in);
        }
        XMLStreamReader reader = readers.createXMLStreamReader(in);
        Object result = unmarshaller.unmarshal(reader);
        reader.close();
        return result;
    }

    private void marshal(Object root, OutputStream out) throws JAXBException, XMLStreamException {
        if (isOnAalto) {
            XMLStreamWriter writer = writers.createXMLStreamWriter(out, "UTF-8");
            marshaller.marshal(root, writer);
            writer.close();
        } else {
            marshaller.marshal(root, out);
        }
    }
}
