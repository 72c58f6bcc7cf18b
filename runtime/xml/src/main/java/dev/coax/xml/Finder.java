package dev.coax.xml;

import dev.coax.xml.binding.Namespace;
import dev.coax.xml.binding.Part;
import dev.coax.xml.stax.Cursor;
import java.util.LinkedHashSet;
import java.util.Set;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamReader;

/** Walks a document to each of a stream's messages, and remembers what it met instead. */
final class Finder {
    private static final int MOST_NAMED = 4;

    private final Cursor cursor;
    private final Route route;
    private final Part message;
    private final Set<String> others = new LinkedHashSet<>();
    private final Set<String> namesakes = new LinkedHashSet<>();
    private boolean hasFound;
    private boolean isSkipping;
    private boolean isRootAMessage;
    private int reached;
    private long placeOfOthers;
    private long lastEnd;

    Finder(Cursor cursor, Route route, Part message) {
        this.cursor = cursor;
        this.route = route;
        this.message = message;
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
                return true;
            }
            if (isOnRoute()) {
                isRootAMessage |= depth == 1
                        && message.is(tag.getNamespaceURI(), tag.getLocalName())
                        && route.steps().get(0).match() == Route.Match.NOTHING;
                if (depth > reached) {
                    reached = depth;
                    others.clear();
                }
            } else if (depth == 1) {
                throw cursor.fault("The root element is " + describe(tag) + ", not "
                        + route.steps().get(0));
            } else {
                note(tag, depth);
                isSkipping = true;
                cursor.leave(depth);
                isSkipping = false;
            }
        }
        return false;
    }

    /** Whether the current event starts a message. */
    boolean isAtMessage() {
        XMLStreamReader tag = cursor.event();
        return !isSkipping
                && tag.isStartElement()
                && cursor.depth() > route.depth()
                && message.is(tag.getNamespaceURI(), tag.getLocalName());
    }

    /** Whether the current start tag is one of those around the messages. */
    boolean isOnRoute() {
        int depth = cursor.depth();
        return !isSkipping
                && depth <= route.depth()
                && route.steps().get(depth - 1).matches(cursor.event());
    }

    private void note(XMLStreamReader tag, int depth) {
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
            throw cursor.input().fault(0, 0, "The root element is itself the " + message + "; read it by Xml.document");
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
        throw cursor.input()
                .fault(
                        Cursor.line(placeOfOthers),
                        Cursor.column(placeOfOthers),
                        "There is no " + wanted + ", only " + found);
    }

    private static String describe(XMLStreamReader tag) {
        return Namespace.describe(tag.getNamespaceURI(), tag.getLocalName());
    }
}
