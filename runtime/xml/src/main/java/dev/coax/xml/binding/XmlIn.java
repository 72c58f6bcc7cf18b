package dev.coax.xml.binding;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Problems;
import dev.coax.xml.stax.Abort;
import dev.coax.xml.stax.Cursor;
import dev.coax.xml.stax.Limits;
import dev.coax.xml.stax.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The reading of one document. It stands at one part: an element that has just started, an attribute or a text. */
public final class XmlIn {
    static final String NIL_PRIMITIVE = "is nil, but its property is a primitive";

    final Cursor cursor;
    final boolean refusesUnknown;
    private final Model model;

    @Nullable
    Frame<?> frame;

    /** Where the current part starts. */
    long place;

    /** The current part's text, unless it is an element. */
    @Nullable
    String given;

    boolean isNil;
    boolean keepsAttributesIfNil;

    /** What makes the objects, while the values are only checked. */
    @Nullable
    JaxbReader jaxb;

    private @Nullable String statedType;
    private int placedCount;
    private boolean hasReadBadMessage;
    private Problems unplaced = new Problems();
    private final List<Problem> placed = new ArrayList<>();
    private @Nullable Map<Class<?>, Object> adapters;
    private @Nullable LinksRead links;

    /** Reads from the cursor, for a format. */
    @SuppressWarnings("exports")
    public XmlIn(Cursor cursor, Model model, boolean refusesUnknown) {
        this.cursor = cursor;
        this.model = model;
        this.refusesUnknown = refusesUnknown;
    }

    /** Reads the element that has just started as a message, or fails with all its problems. */
    public <T> T message(Codec<T> codec) {
        T message = read(codec);
        gather();
        hasReadBadMessage = !placed.isEmpty();
        check();
        return Objects.requireNonNull(message);
    }

    /** Forgets the problems of a message that failed, if it was read to its end and no other can refer to it. */
    public boolean forgive() {
        if (!hasReadBadMessage || model.hasReferences()) {
            return false;
        }
        hasReadBadMessage = false;
        placed.clear();
        placedCount = 0;
        return true;
    }

    /** As {@link #message}, for one that is the whole document. */
    public <T> T whole(Codec<T> codec) {
        T message = read(codec);
        finish("");
        return Objects.requireNonNull(message);
    }

    private <T> @Nullable T read(Codec<T> codec) {
        enterElement();
        T message = codec.read(this);
        if (links != null) {
            links.settle(model.hasReferences());
        }
        if (message == null && mark() == 0) {
            problem(null, "The element is nil, so it holds no message");
        }
        return message;
    }

    /** The reading of a document that is to be added to this one, and so may not repeat its ids. */
    @SuppressWarnings("exports")
    public XmlIn continuedIn(Cursor next) {
        XmlIn continued = new XmlIn(next, model, refusesUnknown);
        continued.links().inherit(links());
        return continued;
    }

    /** Whether a message so far refers to an id that is still to come. */
    public boolean isWaiting() {
        return links != null && links.isWaiting();
    }

    /** Fails if a message is still waiting, now that there are no more. */
    public void finish() {
        finish("; see referringTo(...), if it is of another kind");
    }

    private void finish(String advice) {
        if (links != null) {
            links.giveUp(advice);
        }
        check();
    }

    /** Reads the current part, for a property that cannot be {@code null}. */
    public <T> T require(Codec<T> codec, T placeholder) {
        int mark = mark();
        T value = codec.read(this);
        if (value == null && mark() == mark) {
            problem(null, NIL_PRIMITIVE);
        }
        return value == null ? placeholder : value;
    }

    /** Adds to the items of the current part's property. */
    public void add(@Nullable Object item) {
        gather();
        Objects.requireNonNull(frame).items().add(item);
    }

    /** Adds the items of an XML list, unless that is nil. */
    public void addAll(@Nullable Collection<?> items) {
        if (items != null) {
            Objects.requireNonNull(frame).items().addAll(items);
        }
    }

    /** Takes note of the tag that has just started. */
    void enterElement() {
        place = cursor.place();
        given = null;
        isNil = false;
        keepsAttributesIfNil = false;
        statedType = null;
        if (cursor.mayHaveInstanceAttributes()) {
            readInstanceAttributes(cursor.event());
        }
    }

    private void readInstanceAttributes(XMLStreamReader tag) {
        for (int i = 0; i < tag.getAttributeCount(); i++) {
            if (tag.getAttributeNamespace(i).equals(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI)) {
                if (tag.getAttributeLocalName(i).equals("nil")) {
                    isNil = Boolean.TRUE.equals(Simples.BOOLEAN.parse(tag.getAttributeValue(i), this));
                    gather();
                } else if (tag.getAttributeLocalName(i).equals("type")) {
                    statedType = tag.getAttributeValue(i);
                }
            }
        }
    }

    @Nullable
    QName statedType() {
        return statedType == null ? null : Simples.QNAME.parse(statedType, this);
    }

    boolean keepAttributesIfNil() {
        keepsAttributesIfNil = true;
        return isNil;
    }

    /** The text of the current part, or {@code null} if it is nil or after a problem. */
    public @Nullable String text() {
        Part part = frame == null ? null : frame.part();
        String text = given;
        if (text == null) {
            if (refusesUnknown) {
                refuseAttributes(cursor.event());
            }
            text = content(part);
        }
        if (part != null && part.isId && text != null) {
            text = text.trim();
            links().define(text, Objects.requireNonNull(frame).target());
        }
        return text;
    }

    private void refuseAttributes(XMLStreamReader tag) {
        for (int i = 0; i < tag.getAttributeCount(); i++) {
            String uri = tag.getAttributeNamespace(i);
            if (!uri.equals(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI)) {
                problem(null, "The attribute " + Namespace.describe(uri, tag.getAttributeLocalName(i)) + " is unknown");
            }
        }
    }

    /** Reads an element that should hold only text, or nothing if it is nil. The part has its default. */
    @Nullable
    String content(@Nullable Part element) {
        int depth = cursor.depth();
        String text = cursor.textToTag();
        if (cursor.depth() > depth) {
            String found = spot().isSensitive
                    ? "an element"
                    : "the element " + cursor.event().getLocalName();
            problem(null, "Found " + found + ", where only text is expected");
            cursor.leave(depth);
            return null;
        }
        if (isNil) {
            if (!text.isBlank()) {
                problem(text, "is in an element that is also nil");
            }
            return null;
        }
        return text.isEmpty() && element != null && element.defaultText != null ? element.defaultText : text;
    }

    /** Records a problem with the element that has just started, and skips it. */
    void refuse(@Nullable Object value, String reason) {
        problem(value, reason);
        cursor.leave(cursor.depth());
    }

    /** A position from which to tell later problems from earlier ones. */
    int mark() {
        return placedCount + unplaced.mark();
    }

    /** Takes problems with the current part, whose place {@link #gather} adds. */
    Problems problems() {
        return unplaced;
    }

    void problem(@Nullable Object value, String reason) {
        unplaced.add("", value, reason);
        gather();
    }

    /** Gives the latest problems the current place. */
    void gather() {
        if (unplaced.since(0)) {
            gather(spot());
        }
    }

    /** A place in the document, kept for a problem that may show later. */
    record Spot(long place, String path, boolean isSensitive) {}

    Spot spot() {
        return frame == null ? new Spot(place, "", false) : new Spot(place, frame.path(), frame.isSensitive());
    }

    void gather(Spot spot) {
        Problems latest = unplaced;
        unplaced = new Problems();
        if (spot.isSensitive) {
            latest.conceal(0, "");
        }
        latest.nest(spot.path, 0);
        latest.all()
                .forEach(problem ->
                        placed.add(problem.in(cursor.input().at(Place.line(spot.place), Place.column(spot.place)))));
        placedCount = placed.size();
        if (placedCount >= Limits.PROBLEMS) {
            check();
        }
    }

    private void check() {
        gather();
        if (!placed.isEmpty()) {
            throw new Abort(new CoercionException(placed));
        }
    }

    Map<Class<?>, Object> adapters() {
        if (adapters == null) {
            adapters = new HashMap<>(4);
        }
        return adapters;
    }

    LinksRead links() {
        if (links == null) {
            links = new LinksRead(this);
        }
        return links;
    }

    Object reference(String id, Class<?> type) {
        return new LinksRead.Link(id, type, spot());
    }
}
