package dev.coax.xml;

import dev.coax.files.Format;
import dev.coax.files.spi.ExcerptReader;
import dev.coax.files.spi.Input;
import dev.coax.files.spi.MessageReader;
import dev.coax.files.spi.MessageWriter;
import dev.coax.xml.binding.XmlOut;
import dev.coax.xml.stax.Abort;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The repeated elements of an XML document, as a stream of messages. Its other elements are left alone. */
public final class XmlStream<T> extends Format<T> {
    private final XmlBinding<T> binding;
    private final Options options;
    private final Selection selection;
    private final Route route;

    XmlStream(XmlBinding<T> binding, Options options, Selection selection) {
        super(binding.type);
        this.binding = binding;
        this.options = options;
        this.selection = selection;
        this.route = selection.route();
    }

    /**
     * Names the elements around the messages, from the root down. {@code {namespace}name} is exactly that element. A
     * bare name is read in any namespace, and written in the message's.
     */
    public XmlStream<T> under(String root, String... inside) {
        List<String> names = Stream.concat(Stream.of(root), Stream.of(inside)).toList();
        return selecting(Route.of(binding, names), selection.allowsNone(), selection.targets());
    }

    /** Reads a document that has other elements, but none of these, as empty. */
    public XmlStream<T> allowingNone() {
        return selecting(route, true, selection.targets());
    }

    /**
     * Lets each {@code @XmlIDREF} that is read lead to elements of another kind too, wherever they stand outside the
     * messages. Call it once for each kind.
     */
    public XmlStream<T> referringTo(XmlBinding<?> target) {
        if (!binding.model.hasReferences()) {
            throw new IllegalArgumentException(type().getSimpleName() + " has no @XmlIDREF");
        }
        List<XmlBinding<?>> targets = new ArrayList<>(selection.targets());
        targets.add(target);
        return selecting(route, selection.allowsNone(), List.copyOf(targets));
    }

    private XmlStream<T> selecting(Route around, boolean allowsNone, List<XmlBinding<?>> targets) {
        return new XmlStream<>(binding, options, new Selection(around, allowsNone, targets));
    }

    /** Makes a problem of each element, attribute and text in a message that it has no property for. */
    public XmlStream<T> refusingUnknown() {
        return new XmlStream<>(binding, options.refusingUnknown(), selection);
    }

    /** Writes each element on a line of its own, and not only each message. */
    public XmlStream<T> indented() {
        return new XmlStream<>(binding, options.indented(), selection);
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
        return Abort.unwrapping(
                () -> new ElementReader<>(binding, options, selection, input, binding.model.isIndependent()));
    }

    @Override
    protected MessageReader<T> readerBeforeAdding(Input input) throws IOException {
        return allowingNone().reader(input);
    }

    @Override
    protected @Nullable ExcerptReader<T> excerpts(Input input) throws IOException {
        // Messages that refer to each other are all in memory anyway, and none could be read alone.
        return binding.model.hasReferences()
                ? null
                : Abort.unwrapping(() -> new Excerpts<>(binding, options, selection, input));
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
