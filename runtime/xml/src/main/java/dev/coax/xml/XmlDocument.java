package dev.coax.xml;

import dev.coax.files.Format;
import dev.coax.files.spi.ExcerptReader;
import dev.coax.files.spi.Input;
import dev.coax.files.spi.MessageReader;
import dev.coax.files.spi.MessageWriter;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.xml.binding.Namespace;
import dev.coax.xml.binding.XmlIn;
import dev.coax.xml.binding.XmlOut;
import dev.coax.xml.stax.Abort;
import dev.coax.xml.stax.Cursor;
import dev.coax.xml.stax.Place;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** An XML document whose root element is one message. */
public final class XmlDocument<T> extends Format<T> {
    private final XmlBinding<T> binding;
    private final Options options;

    XmlDocument(XmlBinding<T> binding, Options options) {
        super(binding.type);
        this.binding = binding;
        this.options = options;
    }

    /** Makes a problem of each element, attribute and text that the message has no property for. */
    public XmlDocument<T> refusingUnknown() {
        return new XmlDocument<>(binding, options.refusingUnknown());
    }

    /** Writes each element on a line of its own. */
    public XmlDocument<T> indented() {
        return new XmlDocument<>(binding, options.indented());
    }

    @Override
    protected T readWhole(byte[] bytes) {
        // This spares a small message the setting up of a stream, which anything else, such as gzip, needs.
        return bytes.length > 0 && bytes[0] == '<'
                ? inMemory(new Reader(new Input("the input", new ByteArrayInputStream(bytes)), bytes)::read)
                : super.readWhole(bytes);
    }

    @Override
    protected byte[] writeWhole(T message) {
        ByteArrayOutputStream out = new ByteArrayOutputStream(0);
        try {
            inMemory(() -> writeTo(out, Objects.requireNonNull(message)));
        } catch (CoercionException e) {
            throw new CoercionException(e.problems().stream()
                    .map(problem -> problem.in("the output"))
                    .toList());
        }
        return out.toByteArray();
    }

    private static <R> R inMemory(Abort.Work<R> work) {
        try {
            return Abort.unwrapping(work);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected Extent extent() {
        return Extent.DOCUMENT;
    }

    @Override
    protected MessageReader<T> reader(Input input) {
        return new Reader(input, null);
    }

    private final class Reader implements MessageReader<T> {
        private final Input input;
        private final byte @Nullable [] document;
        private long place;

        Reader(Input input, byte @Nullable [] document) {
            this.document = document;
            this.input = input;
        }

        @Override
        public @Nullable T next() throws IOException {
            return place != 0 ? null : Abort.unwrapping(this::read);
        }

        private T read() {
            try (Cursor cursor = new Cursor(input, document, binding.model.holdsSecrets())) {
                cursor.nextChild();
                place = cursor.place();
                if (!binding.isAt(cursor)) {
                    XMLStreamReader root = cursor.event();
                    String found = Namespace.describe(root.getNamespaceURI(), root.getLocalName());
                    throw cursor.fault("The root element is " + found + ", not " + binding.element);
                }
                XmlIn in = new XmlIn(cursor, binding.model, options.refusesUnknown());
                T message = in.whole(binding.codec);
                cursor.finish();
                return message;
            }
        }

        @Override
        public long line() {
            return Place.line(place);
        }

        @Override
        public long column() {
            return Place.column(place);
        }
    }

    @Override
    protected MessageWriter<T> writer(OutputStream out) {
        return new MessageWriter<>() {
            private boolean isWritten;

            @Override
            public void write(T message) throws IOException {
                if (isWritten) {
                    throw notOne();
                }
                isWritten = true;
                Abort.unwrapping(() -> writeTo(out, message));
            }

            @Override
            public void finish() {
                if (!isWritten) {
                    throw notOne();
                }
            }
        };
    }

    private CoercionException notOne() {
        String reason = "A document holds exactly one " + type().getSimpleName() + "; Xml.elements holds any number";
        return new CoercionException(List.of(new Problem("", null, reason)));
    }

    private XmlOut writeTo(OutputStream out, T message) throws IOException {
        if (!binding.model.hasReferences()) {
            return writeTo(out, message, null);
        }
        // Whether an object needs an id may show only after it is written, and then it is all written again.
        ByteArrayOutputStream draft = new ByteArrayOutputStream();
        XmlOut first = start(draft, message, null);
        if (first.gaveIds()) {
            return writeTo(out, message, first);
        }
        first.finish();
        draft.writeTo(out);
        out.flush();
        return first;
    }

    private XmlOut writeTo(OutputStream out, T message, @Nullable XmlOut draft) {
        XmlOut xml = start(out, message, draft);
        xml.finish();
        return xml;
    }

    private XmlOut start(OutputStream out, T message, @Nullable XmlOut draft) {
        XmlOut xml = new XmlOut(out, binding.model, options.isIndented(), false);
        if (draft != null) {
            xml.adoptIds(draft);
        }
        xml.message(binding.element, binding.codec, message);
        return xml;
    }

    @Override
    protected @Nullable ExcerptReader<T> excerpts(Input input) {
        return null;
    }

    @Override
    protected void merge(Input existing, Input added, boolean keepMessages, OutputStream out) {
        throw notOne();
    }

    @Override
    protected String nameOf(String property) {
        return binding.nameOf(property);
    }
}
