package dev.coax.xml.binding;

import dev.coax.runtime.convert.Problems;
import dev.coax.xml.stax.Abort;
import dev.coax.xml.stax.Cursor;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The reading of one element into one object. */
final class Frame<T> {
    private final XmlIn in;
    private final Cursor cursor;
    private final Complex<T> type;
    private final @Nullable Frame<?> parent;
    private final long place;

    private @Nullable T target;
    private Names.@Nullable Entry current;
    private long seen;
    private @Nullable BitSet seenBeyond;
    private @Nullable List<Object> @Nullable [] items;
    private @Nullable Map<Names.Entry, Namesake> namesakes;

    Frame(XmlIn in, Complex<T> type) {
        this.in = in;
        this.cursor = in.cursor;
        this.type = type;
        this.parent = in.frame;
        this.place = in.place;
    }

    @Nullable
    T read() {
        boolean isNil = in.isNil;
        if (isNil && !keepsAttributes()) {
            in.text();
            return null;
        }
        int depth = cursor.depth();
        int mark = in.mark();
        Object holder = parent == null ? null : parent.target;
        in.frame = this;
        try {
            T made = type.create(in);
            if (made == null) {
                in.problem(null, "The element needs an xsi:type, since " + type.type.getSimpleName() + " is abstract");
            } else {
                target = made;
                type.beforeUnmarshal(made, holder);
                content(isNil);
                finish(made, isNil, mark);
                if (in.mark() == mark) {
                    type.afterUnmarshal(made, holder);
                }
            }
        } catch (Throwable thrown) {
            threw(thrown, mark);
        }
        cursor.leave(depth);
        in.frame = parent;
        in.place = place;
        return target;
    }

    private boolean keepsAttributes() {
        XMLStreamReader tag = cursor.event();
        for (int i = 0; i < tag.getAttributeCount(); i++) {
            if (type.layout.attributes.find(tag.getAttributeNamespace(i), tag.getAttributeLocalName(i)) != null) {
                if (!in.keepsAttributesIfNil) {
                    in.problem(null, "The element is nil but has attributes, which only a JAXBElement can keep");
                }
                return in.keepsAttributesIfNil;
            }
        }
        return false;
    }

    private void content(boolean isNil) {
        Layout layout = type.layout;
        XMLStreamReader tag = cursor.event();
        for (int i = 0, count = tag.getAttributeCount(); i < count; i++) {
            String uri = tag.getAttributeNamespace(i);
            Names.Entry entry = layout.attributes.find(uri, tag.getAttributeLocalName(i));
            if (entry != null) {
                see(entry.slot());
                deliver(entry, tag.getAttributeValue(i));
            } else if (!uri.equals(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI)) {
                unknown(layout.attributes, Part.Kind.ATTRIBUTE, uri, tag.getAttributeLocalName(i));
            }
        }
        if (isNil) {
            in.content(null);
        } else if (layout.value != null) {
            String text = in.content(parent == null ? null : parent.part());
            see(layout.value.slot());
            if (text != null) {
                deliver(layout.value, text);
            }
        } else {
            children(layout.elements);
        }
    }

    private void children(Names names) {
        XMLStreamReader tag = cursor.event();
        int depth = cursor.depth() + 1;
        long start = in.place;
        boolean hasChild = false;
        boolean hasWords = false;
        for (int kind = cursor.next(); kind != XMLStreamConstants.END_ELEMENT; kind = cursor.next()) {
            if (kind == XMLStreamConstants.START_ELEMENT) {
                hasChild = true;
                in.enterElement();
                Names.Entry entry = names.find(tag.getNamespaceURI(), tag.getLocalName());
                if (entry != null) {
                    element(entry);
                } else {
                    unknown(names, Part.Kind.ELEMENT, tag.getNamespaceURI(), tag.getLocalName());
                    type.readOther(in);
                }
                cursor.leave(depth);
            } else if (in.refusesUnknown) {
                refuseText();
            } else if (!hasChild) {
                hasWords |= cursor.isAtWords();
            }
        }
        if (hasWords && !hasChild && !names.isEmpty() && !type.isOpen()) {
            in.place = start;
            in.problem(null, "Found only text, where the elements of " + type.type.getSimpleName() + " are expected");
        }
    }

    private void refuseText() {
        if (!type.isOpen() && cursor.isAtWords()) {
            in.place = cursor.place();
            in.problem(null, "There is text, which " + type.type.getSimpleName() + " has no property for");
        }
    }

    private void element(Names.Entry entry) {
        Names inside = entry.inside();
        if (see(entry.slot()) && !entry.part().isRepeated) {
            current = entry;
            in.problem(null, "The element is repeated, but its property holds one value");
            current = null;
        } else if (inside == null) {
            deliver(entry, null);
        } else if (in.isNil) {
            in.content(null);
        } else {
            items(entry.slot());
            children(inside);
        }
    }

    /** Gives generated code the text of a part, or else leaves it to read the current element. */
    private void deliver(Names.Entry entry, @Nullable String text) {
        current = entry;
        in.given = text;
        int mark = in.mark();
        try {
            type.read(in, target(), entry.index());
        } catch (Throwable thrown) {
            threw(thrown, mark);
        }
        in.gather();
        current = null;
    }

    private void unknown(Names names, Part.Kind kind, String uri, String name) {
        if (type.isOpen()) {
            return;
        }
        if (in.refusesUnknown) {
            in.problem(null, "The " + Namesake.describe(kind, uri, name) + " is unknown");
            return;
        }
        Names.Entry meant = Namesake.meant(type.layout, names, kind, uri, name);
        if (meant != null) {
            namesakes = namesakes == null ? new LinkedHashMap<>() : namesakes;
            namesakes.putIfAbsent(meant, new Namesake(kind, uri, name, in.place));
        }
    }

    private void finish(T made, boolean isNil, int mark) throws Throwable {
        if (namesakes != null) {
            namesakes.forEach(this::refuseIfAbsent);
        }
        in.place = place;
        for (Names.Entry entry : type.layout.primitives) {
            boolean isExpected = !isNil || entry.part().kind == Part.Kind.ATTRIBUTE;
            if (!see(entry.slot()) && isExpected && !type.isPreset(made, entry.index())) {
                current = entry;
                in.problem(null, "is missing, but its property is a primitive");
            }
        }
        current = null;
        for (int slot = 0; items != null && slot < items.length; slot++) {
            List<Object> found = items[slot];
            if (found != null && type.layout.parts.get(slot).isLink) {
                int part = slot;
                in.links().await(found, !type.layout.parts.get(slot).isRepeated, () -> type.fill(made, part, found));
            } else if (found != null) {
                fill(made, slot, found, in.mark() == mark);
            }
        }
    }

    private void fill(T made, int slot, List<Object> found, boolean isSound) {
        try {
            type.fill(made, slot, found);
        } catch (Throwable thrown) {
            if (!isSound && !(thrown instanceof Error)) {
                return;
            }
            Part part = type.layout.parts.get(slot);
            int mark = in.problems().mark();
            in.problems().caught(part.label(), null, thrown);
            if (part.isSensitive) {
                in.problems().conceal(mark, part.label());
            }
            in.gather();
        }
    }

    private void refuseIfAbsent(Names.Entry entry, Namesake namesake) {
        boolean isWrapped = entry.part().wrapper != null;
        if (isWrapped ? items(entry.slot()).isEmpty() : !see(entry.slot())) {
            current = entry;
            in.place = namesake.place();
            in.problem(null, namesake.mistakenFor(entry.part()));
        }
    }

    // After an earlier problem, a user's code has only tripped over a placeholder.
    private void threw(Throwable thrown, int mark) {
        if (thrown instanceof Abort abort) {
            throw abort;
        }
        if (in.mark() == mark || thrown instanceof Error) {
            in.problems().caught("", null, thrown);
        }
        in.gather();
    }

    /** Notes that a property has occurred, and tells whether it had before. */
    private boolean see(int slot) {
        if (slot < Long.SIZE) {
            long before = seen;
            seen |= 1L << slot;
            return seen == before;
        }
        seenBeyond = seenBeyond == null ? new BitSet() : seenBeyond;
        boolean before = seenBeyond.get(slot);
        seenBeyond.set(slot);
        return before;
    }

    T target() {
        return Objects.requireNonNull(target);
    }

    @Nullable
    Part part() {
        return current == null ? null : current.part();
    }

    /** The items so far of the current part's property. */
    List<Object> items() {
        return items(Objects.requireNonNull(current).slot());
    }

    @SuppressWarnings("unchecked") // An array cannot be made with type arguments.
    private List<Object> items(int slot) {
        if (items == null) {
            items = (List<Object>[]) new List<?>[type.layout.parts.size()];
        }
        List<Object> found = items[slot];
        if (found == null) {
            found = new ArrayList<>();
            items[slot] = found;
        }
        return found;
    }

    String path() {
        String above = parent == null ? "" : parent.path();
        if (current == null) {
            return above;
        }
        List<Object> before = items == null ? null : items[current.slot()];
        String index = current.part().isRepeated ? "[" + (before == null ? 0 : before.size()) + "]" : "";
        return Problems.join(above, current.part().label() + index);
    }

    boolean isSensitive() {
        return (current != null && current.part().isSensitive) || (parent != null && parent.isSensitive());
    }
}
