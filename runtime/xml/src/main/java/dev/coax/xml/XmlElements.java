package dev.coax.xml;

import dev.coax.files.Format;
import dev.coax.files.spi.ExcerptReader;
import dev.coax.files.spi.Input;
import dev.coax.files.spi.MessageReader;
import dev.coax.files.spi.MessageWriter;
import dev.coax.xml.binding.XmlOut;
import dev.coax.xml.stax.Abort;
import dev.coax.xml.stax.Cursor;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The repeated elements of an XML document, as a stream of messages. Its other elements are left alone. */
public final class XmlElements<T> extends Format<T> {
    private final XmlBinding<T> binding;
    private final Options options;
    private final Route route;
    private final boolean allowsNone;

    XmlElements(XmlBinding<T> binding, Options options, Route route, boolean allowsNone) {
        super(binding.type);
        this.binding = binding;
        this.options = options;
        this.route = route;
        this.allowsNone = allowsNone;
    }

    /**
     * Names the elements around the messages, from the root down. {@code {namespace}name} is exactly that element. A
     * bare name is read in any namespace, and written in the message's.
     */
    public XmlElements<T> under(String root, String... inside) {
        List<String> names = Stream.concat(Stream.of(root), Stream.of(inside)).toList();
        return new XmlElements<>(binding, options, Route.of(binding, names), allowsNone);
    }

    /** Reads a document that has other elements, but none of these, as empty. */
    public XmlElements<T> allowingNone() {
        return new XmlElements<>(binding, options, route, true);
    }

    /** Makes a problem of each element, attribute and text in a message that it has no property for. */
    public XmlElements<T> refusingUnknown() {
        return new XmlElements<>(binding, options.refusingUnknown(), route, allowsNone);
    }

    /** Writes each element on a line of its own, and not only each message. */
    public XmlElements<T> indented() {
        return new XmlElements<>(binding, options.indented(), route, allowsNone);
    }

    @Override
    protected Extent extent() {
        return Extent.PART;
    }

    @Override
    protected Object part() {
        return List.of(route.key(), binding.element.qualifiedName());
    }

    @Override
    protected MessageReader<T> reader(Input input) throws IOException {
        Cursor cursor = Abort.unwrapping(() -> new Cursor(input, binding.model.holdsSecrets()));
        return new ElementReader<>(binding, cursor, route, options, allowsNone);
    }

    @Override
    protected MessageReader<T> readerBeforeAdding(Input input) throws IOException {
        return allowingNone().reader(input);
    }

    @Override
    protected @Nullable ExcerptReader<T> excerpts(Input input) {
        return null;
    }

    @Override
    protected MessageWriter<T> writer(OutputStream out) throws IOException {
        XmlOut xml = Abort.unwrapping(() -> {
            XmlOut started = new XmlOut(out, binding.model, options.isIndented(), true);
            route.steps().forEach(step -> started.open(step.element()));
            return started;
        });
        return new MessageWriter<>() {
            @Override
            public void write(T message) throws IOException {
                Abort.unwrapping(() -> {
                    xml.message(binding.element, binding.codec, message);
                    return xml;
                });
            }

            @Override
            public void finish() throws IOException {
                Abort.unwrapping(() -> {
                    for (int i = route.depth() - 1; i >= 0; i--) {
                        xml.close(route.steps().get(i).element());
                    }
                    xml.finish();
                    return xml;
                });
            }
        };
    }

    @Override
    protected void merge(Input existing, Input added, boolean keepMessages, OutputStream out) throws IOException {
        Abort.unwrapping(() -> new Merger(binding, route, keepMessages).merge(existing, added, out));
    }

    @Override
    protected String nameOf(String property) {
        return binding.nameOf(property);
    }
}
