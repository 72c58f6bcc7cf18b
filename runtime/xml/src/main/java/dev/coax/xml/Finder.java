package dev.coax.xml;

import dev.coax.xml.binding.Namespace;
import dev.coax.xml.binding.Part;
import dev.coax.xml.stax.Cursor;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Walks a document to each of a stream's messages, and remembers what it met instead. */
final class Finder {
    private static final int MOST_NAMED = 4;

    private final Cursor cursor;
    private final Route route;
    private final XmlBinding<?> binding;
    private final Part message;
    private final Set<String> others = new LinkedHashSet<>();
    private final Set<String> namesakes = new LinkedHashSet<>();
    private Consumer<Cursor> onRoute = _ -> {};
    private Consumer<Cursor> onOther = other -> other.leave(other.depth());
    private @Nullable Placed<String> stray;
    private boolean hasFound;
    private boolean isSkipping;
    private boolean isRootAMessage;
    private int reached;
    private long placeOfRoot;
    private long placeOfOthers;
    private long lastEnd;

    Finder(Cursor cursor, Route route, XmlBinding<?> binding) {
        this.cursor = cursor;
        this.route = route;
        this.binding = binding;
        this.message = binding.element;
    }

    /** A finder for the rest of the document, after some messages. */
    Finder continuedIn(Cursor rest) {
        Finder next = new Finder(rest, route, binding);
        next.hasFound = true;
        return next;
    }

    /** Tells of each element around the messages as it starts. */
    void onRoute(Consumer<Cursor> listener) {
        onRoute = listener;
    }

    /** Has each element that is neither a message nor around one read to its end by this. */
    void onOther(Consumer<Cursor> reader) {
        onOther = reader;
    }

    /** Moves to the start of the next message, or else to the end of the document. The caller reads past each one. */
    boolean next() {
        XMLStreamReader tag = cursor.event();
        while (tag.getEventType() != XMLStreamConstants.END_DOCUMENT) {
            if (!cursor.nextChild()) {
                lastEnd = cursor.depth() + 1 == reached && tag.isEndElement() ? cursor.place() : lastEnd;
                continue;
            }
            int depth = cursor.depth();
            if (isAtMessage()) {
                hasFound = true;
                refuseStray();
                return true;
            }
            if (isOnRoute()) {
                onRoute.accept(cursor);
                placeOfRoot = depth == 1 ? cursor.place() : placeOfRoot;
                isRootAMessage |= depth == 1
                        && binding.isAt(cursor)
                        && route.steps().getFirst().match() == Route.Match.NOTHING;
                if (depth > reached) {
                    reached = depth;
                    others.clear();
                }
            } else if (depth == 1) {
                throw cursor.fault("The root element is " + describe(tag) + ", not "
                        + route.steps().getFirst());
            } else {
                note(tag, depth);
                isSkipping = true;
                onOther.accept(cursor);
                isSkipping = false;
            }
        }
        return false;
    }

    /** Whether the current event starts a message. */
    boolean isAtMessage() {
        return !isSkipping && cursor.event().isStartElement() && cursor.depth() > route.depth() && binding.isAt(cursor);
    }

    /** Whether the current start tag is one of those around the messages. */
    boolean isOnRoute() {
        int depth = cursor.depth();
        return !isSkipping
                && depth <= route.depth()
                && route.steps().get(depth - 1).matches(cursor.event());
    }

    // Among true messages, one that is misspelt would be lost. With none, the end has more to say.
    private void refuseStray() {
        if (hasFound && stray != null) {
            throw cursor.fault(stray.place(), "Found " + stray.value() + ", but expected " + message);
        }
    }

    private void note(XMLStreamReader tag, int depth) {
        if (stray == null && depth > route.depth() && binding.isNearlyAt(cursor)) {
            stray = new Placed<>(describe(tag), cursor.place());
            refuseStray();
        }
        if (!hasFound && depth == reached + 1) {
            placeOfOthers = others.isEmpty() ? cursor.place() : placeOfOthers;
            if (others.size() <= MOST_NAMED) {
                others.add(describe(tag));
            }
            if (namesakes.isEmpty()
                    && tag.getLocalName()
                            .equalsIgnoreCase(message.qualifiedName().getLocalPart())) {
                namesakes.add(describe(tag));
            }
        }
    }

    /** How many steps of the route the document has. */
    int reached() {
        return reached;
    }

    /** Where the last element of the last of those steps ends. */
    long lastEnd() {
        return lastEnd;
    }

    /** Fails, at the end, if there was no message but there were other elements, or only ones that look like it. */
    void explainIfNone(boolean allowsOthers) {
        if (!hasFound && isRootAMessage) {
            throw cursor.fault(placeOfRoot, "The root element is itself the " + message + "; read it by Xml.document");
        }
        if (hasFound || (allowsOthers ? namesakes : others).isEmpty()) {
            return;
        }
        Object wanted =
                reached < route.depth() && namesakes.isEmpty() ? route.steps().get(reached) : message;
        String found = namesakes.isEmpty()
                ? String.join(", ", others.stream().limit(MOST_NAMED).toList())
                        + (others.size() > MOST_NAMED ? " and more" : "")
                        + "; see under(...), or allowingNone()"
                : String.join("", namesakes);
        throw cursor.fault(placeOfOthers, "There is no " + wanted + ", only " + found);
    }

    private static String describe(XMLStreamReader tag) {
        return Namespace.describe(tag.getNamespaceURI(), tag.getLocalName());
    }
}
