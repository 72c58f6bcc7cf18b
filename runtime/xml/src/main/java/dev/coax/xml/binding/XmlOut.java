package dev.coax.xml.binding;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Problems;
import dev.coax.xml.stax.Abort;
import dev.coax.xml.stax.Limits;
import dev.coax.xml.stax.Tags;
import java.io.OutputStream;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The writing of one document. After a problem it goes on only to find the others, and its output is of no use. */
public final class XmlOut {
    private static final Part NIL = Namespace.XSI.attribute("nil");
    private static final Part TYPE = Namespace.XSI.attribute("type");

    final Markup markup;
    private final Model model;
    private final boolean isStream;
    private final Problems problems = new Problems();
    private @Nullable Object source;
    private @Nullable Part link;
    private @Nullable Map<Class<?>, Object> adapters;
    private @Nullable LinksWritten links;

    /** Starts a document, for a format. In a stream, a later message may refer to any object of an earlier one. */
    public XmlOut(OutputStream out, Model model, boolean isIndented, boolean isStream) {
        this.markup = new Markup(out, model.namespaces, isIndented);
        this.model = model;
        this.isStream = isStream;
    }

    /** Starts an element around the messages. */
    public void open(Part element) {
        markup.open(element);
    }

    /** Ends an element around the messages. */
    public void close(Part element) {
        markup.close(element);
    }

    /** Writes a message, or fails with all its problems. */
    public <T> void message(Part element, Codec<T> codec, T message) {
        codec.write(this, element, message);
        problems.check();
    }

    /** Ends the document, or fails if it refers to an object that it does not hold. */
    public void finish() {
        if (links != null) {
            links.finish();
        }
        problems.check();
        markup.finish();
    }

    /** Whether an object was given an id for a reference's sake, perhaps after it had been written with none. */
    public boolean gaveIds() {
        return links != null && links.hasFreshIds();
    }

    /** Gives objects the ids that an earlier writing of the same document found them to need. */
    public void adoptIds(XmlOut earlier) {
        links().adoptFreshIds(earlier.links());
    }

    /** Writes a property that is text. */
    public void write(Part part, @Nullable String text) {
        int mark = problems.mark();
        simple(part, text);
        nest(part, mark);
    }

    /** Writes a property with one value that has a text. */
    public <T> void write(Part part, Simple<T> codec, @Nullable T value) {
        if (value != null || part.showsAbsence()) {
            int mark = problems.mark();
            if (part.isLink) {
                link = part;
            }
            simple(part, print(codec, value));
            nest(part, mark);
        }
    }

    /** Writes a property with one value. */
    public <T> void write(Part part, Codec<T> codec, @Nullable T value) {
        if (value != null || part.showsAbsence()) {
            int mark = problems.mark();
            writeOrAbsent(part, codec, value);
            nest(part, mark);
        }
    }

    /** Writes a property with an element for each item. */
    public <T> void writeEach(Part part, Codec<T> codec, @Nullable Collection<? extends T> items) {
        Part wrapper = part.wrapper;
        if (items == null) {
            if (wrapper != null && wrapper.isNillable) {
                nil(wrapper);
            }
            return;
        }
        if (wrapper != null) {
            markup.start(wrapper);
        }
        int index = 0;
        for (T item : items) {
            int mark = problems.mark();
            writeOrAbsent(part, codec, item);
            if (problems.since(mark)) {
                nest(part, "[" + index + "]", mark);
            }
            index++;
        }
        if (wrapper != null) {
            markup.end(wrapper);
        }
    }

    /** The text of a value, which is not written. */
    public <T> @Nullable String print(Simple<T> codec, @Nullable T value) {
        return value == null ? null : codec.print(value, this);
    }

    private void nest(Part part, int mark) {
        if (problems.since(mark)) {
            nest(part, "", mark);
        }
    }

    private void nest(Part part, String index, int mark) {
        if (part.isSensitive) {
            problems.conceal(mark, "");
        }
        problems.nest(part.label() + index, mark);
        if (problems.mark() >= Limits.PROBLEMS && markup.isInMessageRoot()) {
            throw new Abort(new CoercionException(problems.all()));
        }
    }

    <T> void writeOrAbsent(Part part, Codec<T> codec, @Nullable T value) {
        if (value == null) {
            absent(part);
        } else {
            if (part.isLink) {
                link = part;
            }
            codec.write(this, part, value);
        }
    }

    private void absent(Part part) {
        Object owner = source;
        if (part.isId && owner != null && model.hasReferences() && (isStream || links().hasFreshId(owner))) {
            simple(part, links().freshId(owner));
        } else if (part.isNillable) {
            nil(part);
        } else if (part.isRepeated || part.kind == Part.Kind.VALUE) {
            problems.add("", null, "is absent, but its element is not nillable");
        }
    }

    void nil(Part part) {
        markup.start(part);
        markup.instanceAttribute(NIL, "true");
        markup.end(part);
    }

    void simple(Part part, @Nullable String text) {
        if (text == null) {
            absent(part);
        } else if (!Tags.isDoubtful(text) || canHold(text)) {
            if (part.isId) {
                links().define(text, Objects.requireNonNull(source));
            }
            if (text.isEmpty() && part.defaultText != null && !part.defaultText.isEmpty()) {
                problems.add("", text, "would be read back as the element's default value");
            }
            markup.simple(part, text);
            if (markup.tags.isSpoilt()) {
                canHold(text);
            }
        }
    }

    /** Whether the text can be written. If not, that is a problem. */
    boolean canHold(String text) {
        String objection = Tags.objection(text);
        if (objection != null) {
            problems.add("", text, objection);
        }
        return objection == null;
    }

    <T> void complex(Part part, Complex<T> type, T value, boolean statesType, boolean isNil) {
        Object outer = source;
        source = value;
        markup.start(part);
        try {
            type.beforeMarshal(value);
            if (statesType) {
                markup.instanceAttribute(TYPE, markup.qualify(type.namespace, type.name));
            }
            type.writeAttributes(this, value);
            if (isNil) {
                markup.instanceAttribute(NIL, "true");
            } else {
                type.writeContent(this, value);
            }
            type.afterMarshal(value);
        } catch (Abort abort) {
            throw abort;
        } catch (Throwable thrown) {
            problems.caught("", null, thrown);
        }
        markup.end(part);
        source = outer;
    }

    /** The id by which to refer to the object. */
    @Nullable
    String reference(Object target) {
        String id;
        try {
            id = idOf(target);
        } catch (Throwable thrown) {
            return problems.threw("", null, thrown);
        }
        if (id != null) {
            links().refer(id, target, link);
        }
        return id;
    }

    @SuppressWarnings("unchecked") // The type is chosen by the object's class.
    private @Nullable String idOf(Object target) throws Throwable {
        for (Complex<?> type : model.identified.get()) {
            if (type.type.isInstance(target)) {
                String id = ((Complex<Object>) type).id(this, target);
                return id == null ? links().freshId(target) : id;
            }
        }
        String id = model.fallback == null ? null : model.fallback.idOf(target);
        return id != null
                ? id
                : problems.add(
                        "",
                        target,
                        "is referred to, but the message holds no "
                                + target.getClass().getSimpleName() + " with an @XmlID");
    }

    /** Takes problems with the current value, to which its holders add their names. */
    Problems problems() {
        return problems;
    }

    Map<Class<?>, Object> adapters() {
        if (adapters == null) {
            adapters = new HashMap<>(4);
        }
        return adapters;
    }

    LinksWritten links() {
        if (links == null) {
            links = new LinksWritten(problems, model.hasReferences());
        }
        return links;
    }

    static Abort tooDeep(String element) {
        String reason = Limits.TOO_DEEP + "; an object that holds itself needs @XmlIDREF or @XmlTransient";
        return new Abort(new CoercionException(List.of(new Problem(element, null, reason))));
    }
}
