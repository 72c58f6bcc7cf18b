package dev.coax.xml;

import dev.coax.files.spi.ExcerptReader;
import dev.coax.files.spi.Input;
import dev.coax.xml.stax.Copier;
import dev.coax.xml.stax.Tags;
import java.io.ByteArrayOutputStream;

/** Copies each message as it is read, into a document of its own. It is for messages that have no references. */
final class Excerpts<T> extends ElementReader<T> implements ExcerptReader<T> {
    private final XmlDocument<T> document;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Tags tags = new Tags(bytes);
    private final Copier copier;

    Excerpts(XmlBinding<T> binding, Options options, Selection selection, Input input) {
        super(binding, options, selection, input, false);
        this.document = Xml.document(binding);
        this.copier = new Copier(cursor(), tags);
    }

    @Override
    T message() {
        // A bad message leaves its end unwritten.
        tags.flush();
        bytes.reset();
        T message = copier.during(cursor().namespaces(), super::message);
        tags.flush();
        return message;
    }

    @Override
    public byte[] excerpt() {
        return bytes.toByteArray();
    }

    @Override
    public T restore(byte[] excerpt) {
        return document.read(excerpt);
    }
}
